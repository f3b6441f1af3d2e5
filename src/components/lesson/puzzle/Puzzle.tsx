import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { lessonAssignment } from '../../../assignments/lesson-checks.ts';
import type { Piece } from '../../../assignments/puzzle.ts';
import * as puzzles from '../../../assignments/puzzle.ts';
import { checkProgram } from '../../../checker/check-program.ts';
import type { Report } from '../../../checker/report.ts';
import { programOf } from '../../../python/program.ts';
import { CodeText } from '../../common/CodeText.tsx';
import { reportHeadline } from '../../workbench/report/describe-report.ts';
import { FaultFacts } from '../../workbench/report/FaultFacts.tsx';
import { isUnreadable } from '../../workbench/terminal/endings.ts';
import { usePythonJob, type PythonJob } from '../../workbench/use-python-job.ts';
import type { ExerciseFile } from '../exercise/exercise-data.ts';
import { mount } from '../roots.ts';
import { strayPrint } from './placed-prints.ts';
import { PuzzleLines } from './PuzzleLines.tsx';
import workbenchStyles from '../../workbench/styles.css?inline';
import styles from './puzzle.css?inline';

// Every line is good Python, so its place is all that can be wrong with it.
const UNREADABLE =
  'Python cannot read the lines in this order. The line after a `:` needs one more indent, and an `else` lines up with its `if`.';

interface Props {
  job: PythonJob;
  report?: Report;
  /** A `print` that the model answer has in another block. */
  stray?: Piece;
}

function PuzzleVerdict({ job, report, stray }: Props): JSX.Element | null {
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

const MOVES = [
  { key: 'ArrowUp', sign: '↑', name: 'Move up', down: -1, right: 0 },
  { key: 'ArrowDown', sign: '↓', name: 'Move down', down: 1, right: 0 },
  { key: 'ArrowLeft', sign: '←', name: 'Indent less', down: 0, right: -1 },
  { key: 'ArrowRight', sign: '→', name: 'Indent more', down: 0, right: 1 },
];

/** A Parsons problem. The lesson's own checks judge it, so any order that works is right. */
function Puzzle(file: ExerciseFile): JSX.Element {
  const { puzzle: shuffled = [], modelPrints = [], checks, settings } = file;
  const [puzzle, setPuzzle] = useState(shuffled);
  const [chosen, setChosen] = useState(shuffled.find(({ isGap }) => isGap)?.pieces[0]?.id ?? 0);
  const [checked, setChecked] = useState<{ source: string; report: Report }>();
  const job = usePythonJob();
  const root = useRef<HTMLDivElement>(null);
  const helpId = useId();
  const source = puzzles.sourceOfPuzzle(puzzle);
  const report = checked?.source === source ? checked.report : undefined;
  const fault = report?.faults[0];
  const line = fault?.proved ? fault.place?.line : undefined;
  const { index, depth, count } = puzzles.placeOf(puzzle, chosen);

  // A row that moves in the page loses the focus.
  const focused = document.activeElement as HTMLElement | null;
  useLayoutEffect(() => {
    if (focused?.matches('.piece')) focused.focus({ preventScroll: true });
  }, [puzzle]);

  function place(id: number, index: number, depth: number): void {
    setPuzzle((before) => puzzles.withPieceAt(before, id, index, depth));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const move = MOVES.find(({ key }) => key === event.key);
    const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
    if (!move || isShortcut || !(event.target as Element).matches('.piece')) return;
    event.preventDefault();
    place(chosen, index + move.down, depth + move.right);
  }

  function check(): void {
    if (job.doing !== null) return;
    job.start('Checking…', async (context) => {
      const program = programOf(checks.fileName, source);
      const report = await checkProgram(lessonAssignment(checks), program, {
        ...context,
        settings,
      });
      setChecked({ source, report });
    });
  }

  useLayoutEffect(() => {
    if (report) root.current?.querySelector('.verdict')?.scrollIntoView({ block: 'nearest' });
  }, [checked]);

  return (
    <div ref={root} class="puzzle stack screen-only" onKeyDown={onKeyDown}>
      <style>{workbenchStyles + styles}</style>
      <p id={helpId}>
        These are the lines that you need. Put them in order and indent them. Drag a line, or choose
        it and use the arrows.
      </p>
      <PuzzleLines
        puzzle={puzzle}
        chosen={chosen}
        blamed={line === undefined ? undefined : puzzles.pieceOnLine(puzzle, line)?.id}
        helpId={helpId}
        onChoose={setChosen}
        onPlace={place}
      />
      <div class="puzzle-keys row">
        {MOVES.map(({ sign, name, down, right }) => (
          <button
            class="button"
            aria-label={name}
            onClick={() => place(chosen, index + down, depth + right)}
          >
            {sign}
          </button>
        ))}
        <button class="button check-order" aria-disabled={job.doing !== null} onClick={check}>
          Check order
        </button>
      </div>
      <p class="visually-hidden" role="status">
        {`Line ${index + 1} of ${count}, indent ${depth}.`}
      </p>
      <div class="verdict" role="status">
        <PuzzleVerdict job={job} report={report} stray={strayPrint(puzzle, modelPrints)} />
      </div>
    </div>
  );
}

export function mountPuzzle(fold: HTMLElement, file: ExerciseFile): void {
  delete fold.dataset.asleep;
  mount(<Puzzle {...file} />, fold.querySelector('.stack') ?? fold);
}
