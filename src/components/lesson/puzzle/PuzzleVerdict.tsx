import type { JSX } from 'preact';
import type { Piece } from '../../../assignments/puzzle.ts';
import type { Report } from '../../../checker/report.ts';
import { CodeText } from '../../common/CodeText.tsx';
import { reportHeadline } from '../../workbench/report/describe-report.ts';
import { FaultFacts } from '../../workbench/report/FaultFacts.tsx';
import { isUnreadable } from '../../workbench/terminal/endings.ts';
import type { PythonJob } from '../../workbench/use-python-job.ts';

// Every line is good Python, so its place is all that can be wrong with it.
const UNREADABLE =
  'Python cannot read the lines in this order. The line after a `:` needs one more indent, and an `else` lines up with its `if`.';

interface Props {
  job: PythonJob;
  report?: Report;
  /** A `print` that the model answer has in another block. */
  stray?: Piece;
}

export function PuzzleVerdict({ job, report, stray }: Props): JSX.Element | null {
  if (job.doing !== null) return <p class="muted">{job.doing}</p>;
  if (job.failure) return <p class="notice bad">{job.failure.message}</p>;
  if (!report) return null;
  if (report.verdict === 'pass' && stray) {
    return (
      <p class="notice">
        <b>Look again at one line.</b> The checks found no fault, but they cannot tell whether a
        message is true. The model answer has <code>{stray.text}</code> in another block. When does
        it run in your order?
      </p>
    );
  }
  if (report.verdict === 'pass') {
    return (
      <p class="notice good">
        <b>This order passes the checks.</b> Now write these lines in your own file, and press Check
        there.
      </p>
    );
  }
  const [fault] = report.faults;
  if (!fault) return <p class="notice">{reportHeadline(report)}</p>;
  const isUnread = isUnreadable(fault.evidence.error);
  return (
    <>
      <p class="notice bad">
        <CodeText text={isUnread ? UNREADABLE : `${fault.title}.`} />
      </p>
      {/* The usual causes are about lines that a student wrote, not about their order. */}
      {!isUnread && <FaultFacts fault={{ ...fault, cause: null }} />}
    </>
  );
}
