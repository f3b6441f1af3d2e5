import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { chooseWord } from '../../src/engine/choose.ts';
import { dealHangman } from '../../src/engine/hangman.ts';
import { readNumber } from '../../src/engine/numbers.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { dealReveal, playableLengths, readWordLength } from '../../src/engine/reveal.ts';
import { addRound, startSitting } from '../../src/engine/sitting.ts';
import { anyList, BUILT_IN } from './support.ts';

function dealt(words: string[], seed: number, count: number) {
  let sitting = startSitting(seed);
  while (sitting.rounds.length < count) sitting = addRound(sitting, dealHangman(sitting, words, 6));
  return sitting.rounds.map((round) => round.word);
}

test('every word gets an equal share of the random numbers', () => {
  const picks = [0, 0.33, 0.34, 0.67, 0.999].map((n) => chooseWord(['a', 'b', 'c'], () => n));
  expect(picks).toEqual(['a', 'a', 'b', 'c', 'c']);
  expect(() => chooseWord([], seededRandom(1))).toThrow('no words');
});

test('a seed gives the same words in every release', () => {
  expect(dealt(BUILT_IN, 1, 3)).toMatchInlineSnapshot(`
    [
      "mighty",
      "smack",
      "eve",
    ]
  `);
});

test('no word comes back until the list is used up', async () => {
  await fc.assert(
    fc.property(anyList, fc.nat(), (words, seed) => {
      const twice = dealt(words, seed, words.length * 2);
      expect(twice.slice(0, words.length).sort()).toEqual(words.toSorted());
      expect(twice.slice(words.length).sort()).toEqual(words.toSorted());
    }),
  );
});

test('Secret Word Reveal deals the length and misses that were picked', () => {
  const choice = { wordLength: 4, missesAllowed: 9 };
  expect(dealReveal(startSitting(5), ['cat', 'niño', 'horse'], choice)).toMatchObject({
    word: 'niño',
    missesAllowed: 9,
  });
});

test.each([
  ['3', 'accepted'],
  [' 8 ', 'accepted'],
  ['2', 'out-of-range'],
  ['9', 'out-of-range'],
  ['-4', 'out-of-range'],
  ['5.0', 'not-a-whole-number'],
  ['five', 'not-a-whole-number'],
  ['', 'not-a-whole-number'],
])('%j as a number from 3 to 8 is %s', (typed, outcome) => {
  expect(readNumber(typed, { min: 3, max: 8 }).outcome).toBe(outcome);
});

test('a length that the list lacks is refused', () => {
  const words = ['ox', 'cat', 'horse'];
  expect(playableLengths(words, { min: 3, max: 8 })).toEqual([3, 5]);
  expect(readWordLength('4', { min: 3, max: 8 }, words).outcome).toBe('no-such-length');
});
