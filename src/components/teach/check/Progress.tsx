import type { JSX } from 'preact';
import type { Verdict } from '../../../checker/report.ts';
import { count } from '../../../dialogue/wording.ts';
import { needsLocating } from '../../../marking/check-marks.ts';
import type { Mark } from '../../../marking/mark.ts';
import type { Checking, Stage } from './use-checking.ts';

const ACTIONS = { checking: 'Stop', stopped: 'Check the rest', failed: 'Try again' };

function describeStage(marks: readonly Mark[], stage: Stage): string {
  const all = count(marks.length, 'submission');
  const checked = marks.filter(({ report }) => report).length;
  if (stage === 'failed') return 'Python could not be loaded. Check your connection and try again.';
  if (checked < marks.length)
    return stage === 'stopped' ? `Stopped after ${checked} of ${all}.` : `Checking ${all}…`;
  const tally = (verdict: Verdict): string =>
    `${marks.filter(({ report }) => report?.verdict === verdict).length} ${verdict}`;
  return `Checked ${all}: ${tally('pass')}, ${tally('fail')}, ${tally('unchecked')}.`;
}

interface Props {
  marks: readonly Mark[];
  checking: Checking;
}

function ProgressBar({ marks, checking: { stage, stop, restart } }: Props): JSX.Element | null {
  if (stage === 'done') return null;
  const checked = marks.filter(({ report }) => report);
  const faulty = marks.filter(({ report }) => report?.faults.length);
  const [label, done, all] =
    checked.length < marks.length
      ? ['Submissions checked', checked.length, marks.length]
      : [
          'You can start marking. Programs searched for the faulty line',
          faulty.length - faulty.filter(needsLocating).length,
          faulty.length,
        ];
  return (
    <div class="class-progress">
      <label class="muted">
        {label}: {done} of {all}
        <progress max={all} value={done} />
      </label>
      {/* One button throughout, so that the focus is not lost when the stage changes. */}
      <button
        class={stage === 'checking' ? 'button' : 'button primary'}
        onClick={() => (stage === 'checking' ? stop() : restart())}
      >
        {ACTIONS[stage]}
      </button>
    </div>
  );
}

export function Progress(props: Props): JSX.Element {
  const { stage } = props.checking;
  return (
    <>
      {/* Changes only when the stage does, so a screen reader is not told of every file. */}
      <p role="status" class={stage === 'failed' ? 'notice bad' : 'muted'}>
        {describeStage(props.marks, stage)}
      </p>
      <ProgressBar {...props} />
    </>
  );
}
