import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { candidatesFor, letterChances, patternOf } from '../../src/engine/candidates.ts';
import { dodgeGuess } from '../../src/engine/dodge.ts';
import { measureStrategy } from '../../src/engine/positions.ts';
import { reviewRound, solveRound } from '../../src/engine/review.ts';
import { statusOf } from '../../src/engine/round.ts';
import { bestLetter, fixedOrderLetter } from '../../src/engine/strategies.ts';
import { anyList, anyMisses, anyTyping, BUILT_IN, ENGLISH, played } from './support.ts';

const FEW = ['cat', 'cot', 'dog', 'tot', 'goat'];

describe('candidates', () => {
  test('have the right length, the shown letters, and no guessed letter under a blank', () => {
    expect(candidatesFor(played('cat', 't'), FEW)).toEqual(['cat', 'cot']);
    expect(candidatesFor(played('dog', 'a'), FEW)).toEqual(['cot', 'dog', 'tot']);
  });

  test('give a doubled letter one chance', () => {
    expect(Object.fromEntries(letterChances(['tot', 'dog'], ['o']))).toEqual({
      t: 0.5,
      d: 0.5,
      g: 0.5,
    });
  });

  test('always hold the true word, and never hide a guessed letter', async () => {
    await fc.assert(
      fc.property(anyList, anyTyping, (words, typing) => {
        const round = played(words[0]!, typing);
        const pattern = patternOf(round.word, round.guessedLetters);
        const candidates = candidatesFor(round, words);
        expect(candidates).toContain(round.word);
        const hidden = candidates.flatMap((word) =>
          [...word].filter((_, at) => pattern[at] === '_'),
        );
        expect(hidden.filter((letter) => round.guessedLetters.includes(letter))).toEqual([]);
      }),
    );
  });
});

describe('strategies', () => {
  test('ties go to the fixed order', () => {
    expect(bestLetter(['cat', 'cot'], ['t', 'c'], ENGLISH)).toBe('a');
    expect(fixedOrderLetter([], ['e', 'a'], ENGLISH)).toBe('t');
  });

  test.each([
    ['fixed order', fixedOrderLetter, [34, 64, 77, 91, 60, 88]],
    ['most common letter', bestLetter, [175, 603, 954, 1104, 940, 782]],
  ])('%s wins the known counts on the built-in list', (_, strategy, wins) => {
    const tallies = measureStrategy(strategy, BUILT_IN, 6);
    expect(tallies.map((tally) => tally.played)).toEqual([333, 928, 1039, 1115, 940, 782]);
    expect(tallies.map((tally) => tally.won)).toEqual(wins);
  });

  test('playing the list as one game counts the same as playing each word alone', async () => {
    await fc.assert(
      fc.property(anyList, anyMisses, (words, misses) => {
        const rounds = words.map((word) => solveRound(played(word, '', misses), words));
        const tallies = measureStrategy(bestLetter, words, misses);
        expect(tallies.reduce((sum, tally) => sum + tally.won, 0)).toBe(
          rounds.filter((round) => statusOf(round) === 'won').length,
        );
      }),
    );
  });

  test('the solver cannot tell look-alike secrets apart', () => {
    const guesses = (word: string) => solveRound(played(word, ''), ['bat', 'cat']).guessedLetters;
    expect(guesses('cat')).toEqual(['t', 'a', 'c']);
    expect(guesses('bat')).toEqual(['t', 'a', 'c', 'b']);
  });
});

describe('the dodging word', () => {
  test('keeps the largest family, and would rather miss', () => {
    expect(dodgeGuess(played('cat', ''), 'o', FEW).outcome).toBe('hit');
    expect(dodgeGuess(played('cat', ''), 'a', FEW).outcome).toBe('miss');
    expect(dodgeGuess(played('cat', ''), 'a', ['cat', 'cot']).outcome).toBe('miss');
  });

  test('never contradicts an earlier answer', async () => {
    await fc.assert(
      fc.property(anyList, anyTyping, (words, typing) => {
        let round = played(words[0]!, '');
        const answers: [readonly string[], string][] = [];
        for (const typed of typing) {
          round = dodgeGuess(round, typed, words).round;
          answers.push([round.guessedLetters, patternOf(round.word, round.guessedLetters)]);
          expect(words).toContain(round.word);
          for (const [letters, shown] of answers)
            expect(patternOf(round.word, letters)).toBe(shown);
        }
      }),
    );
  });
});

describe('a review', () => {
  test('gives the odds as they stood before each guess', () => {
    const { guesses, solverRound } = reviewRound(played('cat', 'dtca'), FEW);
    expect(guesses.map((guess) => Object.values(guess))).toEqual([
      ['d', false, 4, 1 / 4, 't', 3 / 4],
      ['t', true, 3, 1, 't', 1],
      ['c', true, 2, 1, 'c', 1],
      ['a', true, 2, 1 / 2, 'a', 1 / 2],
    ]);
    expect(solverRound.guessedLetters).toEqual(['t', 'c', 'a']);
  });

  test('counts a word that has since left the list', () => {
    expect(reviewRound(played('ox', 'ox'), FEW).guesses[0]?.wordsFitting).toBe(1);
  });
});
