import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hangmanScore } from '../../src/engine/hangman.ts';
import { alphabetOf, distinctLetters } from '../../src/engine/letters.ts';
import { revealScore } from '../../src/engine/reveal.ts';
import {
  displayWord,
  guessLetter,
  missesLeft,
  playGuesses,
  startRound,
  statusOf,
} from '../../src/engine/round.ts';
import {
  after,
  anyLetterOrder,
  anyMisses,
  anyTyping,
  anyWord,
  ENGLISH,
  played,
} from './support.ts';

describe('a round', () => {
  test('opens with one blank for each letter', () => {
    expect(displayWord('banana', [])).toBe('------');
    expect(displayWord('kiwi', [], '_')).toBe('____');
  });

  test('counts each letter of the word once', () => {
    expect(distinctLetters('banana')).toEqual(['b', 'a', 'n']);
  });

  test('a hit shows every place and is free', () => {
    const { round, outcome } = guessLetter(played('banana', ''), 'a');
    expect([outcome, missesLeft(round)]).toEqual(['hit', 6]);
    expect(displayWord(round.word, round.guessedLetters)).toBe('-a-a-a');
  });

  test('a miss costs one attempt', () => {
    const { round, outcome } = guessLetter(played('banana', ''), 'z');
    expect([outcome, missesLeft(round)]).toEqual(['miss', 5]);
  });

  test.each([
    [' A ', 'a'],
    ['İ', 'i'],
  ])('%j is read as %j', (typed, guess) => {
    expect(guessLetter(played('aid', ''), typed)).toMatchObject({ guess, outcome: 'hit' });
  });

  test.each([
    ['', 'not-one-character'],
    ['   ', 'not-one-character'],
    ['pp', 'not-one-character'],
    ['12', 'not-one-character'],
    ['x'.repeat(10_000), 'not-one-character'],
    ['7', 'not-a-letter'],
    ['🙂', 'not-a-letter'],
    ['ñ', 'not-in-alphabet'],
    ['P', 'already-guessed'],
    ['z', 'already-guessed'],
  ])('bad guess %# is refused for its own reason', (typed, outcome) => {
    const round = played('apple', 'pz');
    expect(guessLetter(round, typed)).toMatchObject({ outcome, round });
  });

  test('a letter that the list uses can be guessed, composed or not', () => {
    const alphabet = alphabetOf(['niño', 'gato']);
    expect(alphabet).toEqual([...ENGLISH, 'ñ']);
    expect(guessLetter(startRound('niño', 6, alphabet), 'N\u0303').outcome).toBe('hit');
  });

  test.each([
    ['kiwi', 'wik', 'won', 6, 16],
    ['kiwi', 'abcdewik', 'won', 1, 11],
    ['kiwi', 'kiabcde', 'playing', 0, 0],
    ['kiwi', 'kiabcdef', 'lost', 0, 0],
  ])('%s after %s is %s, scoring %i and %i', (word, typed, status, hangman, reveal) => {
    const round = played(word, typed);
    expect([statusOf(round), hangmanScore(round), revealScore(round)]).toEqual([
      status,
      hangman,
      reveal,
    ]);
  });

  test('takes no guess once it is over', () => {
    expect(guessLetter(played('kiwi', 'kiw'), 'z').outcome).toBe('already-over');
    expect(playGuesses(played('kiwi', ''), [...'kiwxyz'])).toHaveLength(3);
  });

  test('cannot be started if it could not be played', () => {
    expect(() => startRound('Kiwi', 6, ENGLISH)).toThrow('cannot be spelt');
    expect(() => startRound('kiwi', 0, ENGLISH)).toThrow('whole number from 1');
  });
});

describe('any round', () => {
  const anyRound = fc.tuple(anyWord, anyTyping, anyMisses).map((parts) => played(...parts));

  test('is unchanged by a refused guess', async () => {
    await fc.assert(
      fc.property(anyRound, anyTyping, (round, typing) => {
        for (const typed of typing) {
          const move = guessLetter(round, typed);
          if (move.outcome === 'hit' || move.outcome === 'miss') {
            expect(move.round.guessedLetters).toEqual([...round.guessedLetters, move.guess]);
          } else expect(move.round).toBe(round);
        }
      }),
    );
  });

  test('can end', async () => {
    await fc.assert(
      fc.property(anyRound, anyLetterOrder, (round, letters) => {
        expect(statusOf(after(round, letters))).not.toBe('playing');
      }),
    );
  });

  test('scores more when won than when lost', async () => {
    await fc.assert(
      fc.property(anyWord, anyMisses, anyMisses, (word, allowed, spent) => {
        const misses = 'qrstuvwxyz';
        const won = played(word, misses.slice(0, spent % allowed) + word, allowed);
        const lost = played(word, misses, allowed);
        expect(hangmanScore(won)).toBeGreaterThan(hangmanScore(lost));
        expect(revealScore(won)).toBeGreaterThan(revealScore(lost));
      }),
    );
  });
});
