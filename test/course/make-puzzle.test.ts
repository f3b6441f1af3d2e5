import { expect, test } from 'vitest';
import {
  contextOf,
  pieceOnLine,
  placeOf,
  sourceOfPuzzle,
  withPieceAt,
  type Puzzle,
} from '../../src/assignments/puzzle.ts';
import { shufflePuzzle, solvedPuzzle } from '../../src/course/make-puzzle.ts';
import { startingFile } from '../../src/course/starting-file.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';
import { FOLDERS, lessonFile } from '../lesson-files.ts';

const gapsOf = (puzzle: Puzzle) => puzzle.filter(({ isGap }) => isGap).map(({ pieces }) => pieces);
const textsOf = (puzzle: Puzzle) => gapsOf(puzzle).map((gap) => gap.map(({ text }) => text));

test.each(FOLDERS.filter(({ hasExercise, stopsWith }) => hasExercise && !stopsWith))(
  'the puzzle of $slug starts wrong, and its moves can rebuild the solution',
  (lesson) => {
    const solution = lessonFile(lesson.slug, 'solution');
    const solved = solvedPuzzle(startingFile(lesson, FOLDERS, DEFAULT_SETTINGS).source, solution);
    let puzzle = shufflePuzzle(solved);
    expect(sourceOfPuzzle(puzzle)).not.toBe(solution);
    for (const gap of gapsOf(solved)) {
      for (const [index, { id, depth }] of gap.entries())
        puzzle = withPieceAt(puzzle, id, index, depth);
    }
    expect(sourceOfPuzzle(puzzle)).toBe(solution);
  },
);

const START = 'import os\ndef f(x):\n    y = 1\n    z = 2\n    pass\n';
const SOLUTION = `import os
def f(x):
    y = 1
    z = 2
    # Collect.
    if (x and
            y):
        rows = [
            '(',
        ]
    else:
        rows = []

    return rows
`;

test('a statement of several lines is one piece, and comments stay put', () => {
  const puzzle = solvedPuzzle(START, SOLUTION);
  expect(textsOf(puzzle)).toEqual([
    ['if (x and\n        y):', "rows = [\n    '(',\n]", 'else:', 'rows = []'],
    ['return rows'],
  ]);
  expect(pieceOnLine(puzzle, 11)?.text).toBe('else:');
  expect([...contextOf(puzzle)]).toEqual([
    [1, false],
    [4, true],
  ]);
});

test.each(['  ', '\t'])('a solution indented with %j has the same depths', (unit) => {
  const [gap] = gapsOf(solvedPuzzle(START, SOLUTION.replaceAll('    ', unit)));
  expect(gap!.map(({ depth }) => depth)).toEqual([1, 2, 1, 2]);
});

test('a puzzle of one line does not start solved', () => {
  const solved = solvedPuzzle('def f():\n    pass\n', 'def f():\n    return 1\n');
  expect(sourceOfPuzzle(shufflePuzzle(solved))).toBe('def f():\nreturn 1\n');
});

test('a piece stops at the edges of its gap', () => {
  const puzzle = solvedPuzzle(START, SOLUTION);
  expect(placeOf(withPieceAt(puzzle, 6, -1, -1), 6)).toEqual({ index: 0, count: 4, depth: 0 });
  expect(placeOf(withPieceAt(puzzle, 6, 9, 2), 6)).toEqual({ index: 3, count: 4, depth: 2 });
});
