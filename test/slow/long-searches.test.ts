// Each of these spends the search's whole budget.
import { expect, test } from 'vitest';
import { reveal } from '../../src/assignments/reveal/reveal.ts';
import { context, edited, lessonFile, programFrom } from '../checker/support.ts';
import { faultInLesson, firstFault, lineOf } from '../mending/support.ts';

const GAME = lessonFile('end-game', 'solution');

test('a file with two faults gets its first one found', async () => {
  const source = edited(
    GAME,
    ['return word, letters', 'return letters, word'],
    ['attempts -= 1', 'attempts - 1'],
  );
  const { place, proved, mend } = await faultInLesson('end-game', source);
  expect({ line: place?.line, proved }).toEqual({
    line: lineOf(source, 'return letters'),
    proved: true,
  });
  expect(mend!.checks).toContainEqual(expect.objectContaining({ verdict: 'fail' }));
});

test('the failing turn starts at the guess, though "Play again?" is answered after it', async () => {
  const source = edited(lessonFile('reveal-again', 'solution'), [
    "print('Score:', score(won, misses_left))",
    "print('Score: top marks')",
  ]);
  const { mistake, linesRun } = await firstFault(reveal, programFrom(source), context);
  expect(mistake).toBe('win-score-wrong');
  expect(linesRun?.map(({ line }) => line)).toContain(lineOf(source, 'top marks'));
});
