import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { hintLine } from '../../src/dialogue/wording.ts';
import { playComputersTurn, vocabularyOf } from '../../src/engine/computer.ts';
import { dealDaily, withDaily } from '../../src/engine/daily.ts';
import { countLetter } from '../../src/engine/letters.ts';
import {
  chooseOpponent,
  currentTurn,
  startMatch,
  startRematch,
  type Match,
} from '../../src/engine/match.ts';
import { askForHint, hintFor, wasHelped } from '../../src/engine/review.ts';
import { isTryAtWord, startTurn, tryLetter, tryWord, turnStatus } from '../../src/engine/turn.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';
import { dailyResult, today } from '../../src/components/games/daily.tsx';
import { after, anyList, BUILT_IN, ENGLISH, played } from './support.ts';

const { bank } = DEFAULT_SETTINGS.supplies;
const wordsOf = (match: Match) => match.turns.map((turn) => turn.word);
const computerAt = (word: string, vocabulary: string[]) =>
  currentTurn(playComputersTurn({ turns: [startTurn(word, ENGLISH)], turnIndex: 0 }, vocabulary));

test.each(['glue.', ' Glue! ', '"glue"', 'glue?!', 'glue .'])('%j is the right word', (typed) => {
  const { turn } = tryLetter(startTurn('glue', ENGLISH), 'g');
  expect(tryWord(turn, typed).outcome).toBe('right-word');
});

test('typed text is a try at the word when it is longer than one letter', () => {
  expect([' r ', 'e\u0301', 'glue'].map(isTryAtWord)).toEqual([false, false, true]);
});

test('an opponent chosen once Player 2 has had a turn waits for the next match', () => {
  const start = startMatch(bank, 4);
  expect(chooseOpponent(start, true).isAgainstComputer).toBe(true);
  for (const isComputer of [true, false]) {
    const begun = { ...chooseOpponent(start, !isComputer), turnIndex: 1 };
    const chosen = chooseOpponent(begun, isComputer);
    expect(chosen.isAgainstComputer).toBe(!isComputer);
    expect(startRematch(chosen, bank, 4).isAgainstComputer).toBe(isComputer);
  }
});

test('each rematch of a seed is a new deal, and the same one for everybody', () => {
  const first = { ...startMatch(bank, 4), isAgainstComputer: true };
  const second = startRematch(first, bank, 4);
  const third = startRematch(second, bank, 4);
  expect(new Set([first, second, third].map((match) => wordsOf(match).join())).size).toBe(3);
  expect(startRematch(first, bank, 4)).toEqual(second);
  expect(third.isAgainstComputer).toBe(true);
});

test('a hint counts the words that fit, lasts until the next guess, and marks the word', () => {
  const words = ['cat', 'cot', 'cut', 'oat', 'boat'];
  const round = played('cot', 't');
  expect([hintFor(round, words), wasHelped(round)]).toEqual([null, false]);
  expect(hintLine(hintFor(askForHint(round), words)!)).toBe(
    '4 words still fit. Try “c”: it is in 75% of them.',
  );
  const later = after(askForHint(round), 'c');
  expect([hintFor(later, words), wasHelped(later)]).toEqual([null, true]);
});

test('every word has its day before one comes back', () => {
  const days = bank.map((_, index) => today(new Date(2027, 2, 20 + index, 23, 59)));
  expect(days.at(-1)?.date).toBe('2027-03-31');
  expect(days.map((day) => dealDaily(day, bank, 6).word).sort()).toEqual(bank.toSorted());
});

test('a new day keeps the finished days and drops an unfinished one', () => {
  const rounds = [
    { ...played('cat', 'cat'), date: '2027-01-01' },
    { ...played('dog', 'd'), date: '2027-01-02' },
  ];
  const datesOn = (day: number) =>
    withDaily({ seed: 0, rounds }, dealDaily(today(new Date(2027, 0, day)), bank, 6)).rounds.map(
      (round) => round.date,
    );
  expect(datesOn(2)).toEqual(['2027-01-01', '2027-01-02']);
  expect(datesOn(3)).toEqual(['2027-01-01', '2027-01-03']);
});

test('the result to copy is the same for any word with as many misses', () => {
  expect(dailyResult(played('ox', 'zox'))).toBe(dailyResult(played('banana', 'baqn')));
  expect(dailyResult(askForHint(played('ox', 'abcdef')))).toMatch(/not find.*\nI used a hint/);
});

test('the computer finds each school supply among thousands of words, and needs letters to', () => {
  const turns = bank.map((word) => computerAt(word, vocabularyOf(BUILT_IN, bank)));
  expect(turns.map(turnStatus)).toEqual(bank.map(() => 'won'));
  // Knowing the bank, it would need two or three letters a word.
  expect(turns.flatMap((turn) => turn.guessedLetters).length / bank.length).toBeGreaterThan(6);
});

test('the computer ends every turn, and plays alike until the answers differ', async () => {
  await fc.assert(
    fc.property(anyList, (words) => {
      const [one, other] = words
        .slice(0, 2)
        .map((word) => computerAt(word, vocabularyOf([], words)));
      expect(turnStatus(one)).not.toBe('playing');
      for (const [index, letter] of one.guessedLetters.entries()) {
        expect(other.guessedLetters[index] ?? letter).toBe(letter);
        if (countLetter(one.word, letter) !== countLetter(other.word, letter)) break;
      }
    }),
  );
});
