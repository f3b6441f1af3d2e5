import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { lessonAssignment } from '../../../assignments/lesson-checks.ts';
import * as puzzles from '../../../assignments/puzzle.ts';
import { checkProgram } from '../../../checker/check-program.ts';
import type { Report } from '../../../checker/report.ts';
import { programOf } from '../../../python/program.ts';
import workbenchStyles from '../../workbench/styles.css?inline';
import { usePythonJob } from '../../workbench/use-python-job.ts';
import type { ExerciseFile } from '../exercise/exercise-data.ts';
import styles from './puzzle.css?inline';
import { strayPrint } from './placed-prints.ts';
import { PuzzleLines } from './PuzzleLines.tsx';
import { PuzzleVerdict } from './PuzzleVerdict.tsx';

const MOVES = [
  { key: 'ArrowUp', sign: '↑', name: 'Move up', down: -1, right: 0 },
  { key: 'ArrowDown', sign: '↓', name: 'Move down', down: 1, right: 0 },
  { key: 'ArrowLeft', sign: '←', name: 'Indent less', down: 0, right: -1 },
  { key: 'ArrowRight', sign: '→', name: 'Indent more', down: 0, right: 1 },
];

/** A Parsons problem. The lesson's own checks judge it, so any order that works is right. */
export function Puzzle(file: ExerciseFile): JSX.Element {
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
        <button class="button primary" aria-disabled={job.doing !== null} onClick={check}>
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
