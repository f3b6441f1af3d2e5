// test/slow/follow-advice.test.ts does the same from every starter and every faulty file.
import { expect, test } from 'vitest';
import { edited, lessonFile } from '../checker/support.ts';
import { MISLEADING_FILES } from './faulty-files.ts';
import { followAdvice, objection } from './follow.ts';
import { RIGHT_GAME } from './several-slips.ts';

test.each([
  'choose-word',
  'display-word',
  'validate-guess',
  'check-guess',
  'game-loop',
  'end-game',
  'reveal-game',
  'reveal-again',
  'guess-the-word',
  'draw-the-bars',
])('the judge accepts the solution to %s', (lesson) => {
  expect(objection(lesson, lessonFile(lesson, 'solution'))).toBe('');
});

test.each(MISLEADING_FILES)('the judge objects to $file', ({ lesson, source }) => {
  expect(objection(lesson, source)).toMatch(/Error/);
});

test('three slips are mended one by one, into a right game', async () => {
  const source = edited(
    RIGHT_GAME,
    ['letters.append(letter)', 'letters = letters.append(letter)'],
    ['attempts -= 1', 'attempts - 1'],
    ['guess.isalpha()', 'guess.isalpha'],
  );
  expect(await followAdvice('end-game', source)).toEqual({
    verdict: 'pass',
    changes: 3,
    objection: '',
  });
});
