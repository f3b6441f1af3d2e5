import type { JSX } from 'preact';
import { hangman } from '../../../assignments/hangman/hangman.ts';
import type { Verdict } from '../../../checker/report.ts';
import { count } from '../../../dialogue/wording.ts';
import { markSheetCsv } from '../../../marking/mark-sheet.ts';
import { downloadText } from '../../../site/download.ts';
import type { Batch } from './use-marking.ts';

interface Props {
  batch: Batch;
  onStop: () => void;
  onCarryOn: () => void;
}

const ACTIONS = { checking: 'Stop', stopped: 'Check the rest', failed: 'Try again' };

function describeStage({ stage, marks, submissions }: Batch): string {
  const all = count(submissions.length, 'submission');
  if (stage === 'checking') return `Checking ${all}…`;
  if (stage === 'stopped') return `Stopped after ${marks.length} of ${all}.`;
  if (stage === 'failed') return 'Python could not be loaded. Check your connection and try again.';
  const tally = (verdict: Verdict): string =>
    `${marks.filter(({ report }) => report.verdict === verdict).length} ${verdict}`;
  return `Checked ${all}: ${tally('pass')}, ${tally('fail')}, ${tally('unchecked')}.`;
}

export function Progress({ batch, onStop, onCarryOn }: Props): JSX.Element {
  const { stage, marks, submissions } = batch;
  const download = (): void =>
    downloadText('mark-sheet.csv', markSheetCsv(marks, hangman), 'text/csv');
  const isDone = stage === 'done';
  return (
    <>
      <p class="row">
        {/* One button throughout, so that the focus is never lost when the stage changes. */}
        <button
          class={stage === 'checking' ? 'button' : 'button primary'}
          onClick={isDone ? download : stage === 'checking' ? onStop : onCarryOn}
        >
          {isDone ? 'Download the CSV' : ACTIONS[stage]}
        </button>
        {!isDone && stage !== 'checking' && marks.length > 0 && (
          <button class="button" onClick={download}>
            Download the CSV so far
          </button>
        )}
      </p>
      {!isDone && (
        <div class="class-progress">
          <progress
            aria-label="Submissions checked"
            max={submissions.length}
            value={marks.length}
          />
          <p class="muted">
            {marks.length} of {submissions.length} done
            {stage === 'checking' && `. Now: ${submissions[marks.length]?.student ?? ''}`}
          </p>
        </div>
      )}
    </>
  );
}

/** Changes only when the stage does, so a screen reader is not told of every file. */
export function StageNotice({ batch }: { batch: Batch }): JSX.Element {
  const tone = { checking: '', stopped: '', failed: 'bad', done: 'good' }[batch.stage];
  return <p class={`notice ${tone}`}>{describeStage(batch)}</p>;
}
