import { expect, test } from 'vitest';
import { withPieceAt } from '../../src/assignments/puzzle.ts';
import { placedPrints, strayPrint } from '../../src/components/lesson/puzzle/placed-prints.ts';
import { solvedPuzzle } from '../../src/course/make-puzzle.ts';
import { lessonFile } from '../lesson-files.ts';

const SOLVED = solvedPuzzle(
  lessonFile('validate-guess', 'solution'),
  lessonFile('check-guess', 'solution'),
);

function strayAfterMoving(text: string, index: number, depth: number) {
  const { id } = SOLVED.flatMap(({ pieces }) => pieces).find((each) => each.text.includes(text))!;
  return strayPrint(withPieceAt(SOLVED, id, index, depth), placedPrints(SOLVED))?.text;
}

test('a miss message that would follow a hit too is pointed out', () => {
  expect(strayAfterMoving('Not in the word', 5, 2)).toContain('Not in the word');
});

test('a message may go anywhere in its own block', () => {
  expect(strayAfterMoving('Good guess', 1, 3)).toBeUndefined();
});
