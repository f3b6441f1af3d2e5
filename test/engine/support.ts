import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { alphabetOf } from '../../src/engine/letters.ts';
import { playGuesses, startRound, type Round } from '../../src/engine/round.ts';

export const ENGLISH = alphabetOf([]);
export const BUILT_IN = readFileSync('src/data/lowerwords.txt', 'utf8').trim().split('\n');

export function after(start: Round, typed: Iterable<string>) {
  return playGuesses(start, [...typed]).at(-1)?.round ?? start;
}

export function played(word: string, typed: Iterable<string>, misses = 6) {
  return after(startRound(word, misses, ENGLISH), typed);
}

// Few letters, so that doubled letters, hits and look-alike words are common.
const wordOf = (minLength: number, maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...'abcde'), minLength, maxLength });

export const anyWord = wordOf(2, 8);
export const anyList = fc.uniqueArray(wordOf(2, 4), { minLength: 2, maxLength: 30 });
export const anyMisses = fc.integer({ min: 1, max: 10 });
export const anyTyping = fc.array(
  fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom(...'abcdefgzAB') },
    fc.string({ unit: 'grapheme', maxLength: 3 }),
  ),
  { maxLength: 20 },
);
export const anyLetterOrder = fc.shuffledSubarray(ENGLISH, { minLength: ENGLISH.length });
