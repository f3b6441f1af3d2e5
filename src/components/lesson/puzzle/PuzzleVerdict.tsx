import type { JSX } from 'preact';
import type { Report } from '../../../checker/report.ts';
import { CodeText } from '../../common/CodeText.tsx';
import { reportHeadline } from '../../workbench/report/describe-report.ts';
import { isUnreadable } from '../../workbench/terminal/endings.ts';
import type { PythonJob } from '../../workbench/use-python-job.ts';

// Every line is good Python, so its place is all that can be wrong with it.
const UNREADABLE =
  'Python cannot read the lines in this order. The line after a `:` needs one more indent, and an `else` lines up with its `if`.';

export function PuzzleVerdict({
  job,
  report,
}: {
  job: PythonJob;
  report?: Report;
}): JSX.Element | null {
  if (job.doing !== null) return <p class="muted">{job.doing}</p>;
  if (job.failure) return <p class="notice bad">{job.failure.message}</p>;
  if (!report) return null;
  if (report.verdict === 'pass') {
    return (
      <p class="notice good">
        <b>This order works.</b> Now write these lines in your own file, and press Check there.
      </p>
    );
  }
  const [fault] = report.faults;
  return (
    <p class={fault ? 'notice bad' : 'notice'}>
      <b>{reportHeadline(report)}</b>{' '}
      {fault && (
        <CodeText
          text={
            isUnreadable(fault.evidence.error) ? UNREADABLE : `${fault.title}. ${fault.expected}`
          }
        />
      )}
    </p>
  );
}
