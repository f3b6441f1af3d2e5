import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countLetter } from '../../src/engine/letters.ts';
import {
  currentTurn,
  isMatchOver,
  leaderOf,
  matchTotals,
  passTurn,
  roundCount,
  startMatch,
  totalsOf,
  updateTurn,
} from '../../src/engine/match.ts';
import { scoreRows } from '../../src/engine/score-rows.ts';
import {
  mayGuessWord,
  startTurn,
  tryLetter,
  tryWord,
  turnScore,
  turnStatus,
  wordGuessesLeft,
  type Turn,
} from '../../src/engine/turn.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';
import { anyLetterOrder, anyList, anyTyping, anyWord, ENGLISH } from './support.ts';

/** One character is a letter guess; anything else is a word guess. */
function play(start: Turn, typing: string[]) {
  const move = (turn: Turn, typed: string) =>
    (typed.length === 1 ? tryLetter : tryWord)(turn, typed);
  return typing.reduce((turn, typed) => move(turn, typed).turn, start);
}

const glue = (...typing: string[]) => play(startTurn('glue', ENGLISH), typing);
const LOSING = ['x', 'xx', 'y', 'yy', 'z', 'zz'];

describe('a turn', () => {
  test('counts a letter', () => {
    expect([...'sz'].map((letter) => countLetter('scissors', letter))).toEqual([4, 0]);
  });

  test('allows one word guess after each accepted letter', () => {
    const turns = [glue(), glue('7'), glue('a'), glue('a', 'b', 'tape'), glue('a', 'tape', 'a')];
    expect(turns.map(mayGuessWord)).toEqual([false, false, true, false, false]);
    expect(tryWord(glue(), 'glue').outcome).toBe('letter-first');
  });

  test('scores its letter guesses, hits and misses alike', () => {
    const turn = glue('g', 'z', 'tape', 'z', 'l', ' GLUE ');
    expect([turnStatus(turn), turnScore(turn)]).toEqual(['won', 3]);
  });

  test('ends on the third wrong word, and scores the alphabet', () => {
    expect(turnStatus(glue(...LOSING.slice(0, -1)))).toBe('playing');
    expect([turnStatus(glue(...LOSING)), turnScore(glue(...LOSING))]).toEqual(['lost', 26]);
  });

  test.each([
    ['', 'not-a-word'],
    ['123', 'not-a-word'],
    ['r', 'not-a-word'],
    ['r.', 'not-a-word'],
    ['gl ue', 'not-a-word'],
    ['glue3', 'not-a-word'],
    ['x'.repeat(500), 'not-a-word'],
    ['Tape', 'already-tried'],
  ])('bad word %# is free', (typed, outcome) => {
    const turn = glue('a', 'tape', 'b');
    expect(tryWord(turn, typed)).toMatchObject({ outcome, turn });
    expect(wordGuessesLeft(turn)).toBe(2);
  });

  test('is unchanged by any refused guess', async () => {
    await fc.assert(
      fc.property(anyWord, anyTyping, fc.string(), (word, typing, typed) => {
        const turn = play(startTurn(word, ENGLISH), typing);
        for (const move of [tryLetter(turn, typed), tryWord(turn, typed)]) {
          const isAccepted = ['hit', 'miss', 'right-word', 'wrong-word'].includes(move.outcome);
          expect(move.turn === turn).toBe(!isAccepted);
        }
      }),
    );
  });

  test('never scores better lost than solved', async () => {
    await fc.assert(
      fc.property(anyWord, anyLetterOrder, fc.nat(25), (word, letters, last) => {
        const start = startTurn(word, ENGLISH);
        const solved = play(start, [...letters.slice(0, last + 1), word]);
        expect(turnStatus(solved)).toBe('won');
        expect(turnScore(play(start, LOSING))).toBeGreaterThanOrEqual(turnScore(solved));
      }),
    );
  });
});

describe('a match', () => {
  test('deals the twelve supplies over six rounds, none twice', () => {
    const { bank } = DEFAULT_SETTINGS.supplies;
    const match = startMatch(bank, 3);
    expect(roundCount(match)).toBe(6);
    expect(match.turns.map((turn) => turn.word).sort()).toEqual(bank.toSorted());
  });

  test.each([
    [2, 1],
    [5, 2],
    [26, 6],
  ])('with %i words has %i rounds', (size, rounds) => {
    const bank = ENGLISH.slice(0, size).map((letter) => letter + letter);
    expect(roundCount(startMatch(bank, 0))).toBe(rounds);
  });

  test('needs two different words', () => {
    expect(() => startMatch(['pen', 'pen'], 0)).toThrow('at least 2');
  });

  test('goes to the lower total', () => {
    let match = startMatch(['glue', 'tape'], 0);
    expect(passTurn(match)).toBe(match);
    match = passTurn(updateTurn(match, play(currentTurn(match), LOSING)));
    match = updateTurn(match, play(currentTurn(match), ['a', 'b', currentTurn(match).word]));
    expect([matchTotals(match), leaderOf(match)]).toEqual([{ 1: 26, 2: 2 }, 2]);
  });

  test('gives alternate scores to alternate players', () => {
    expect(totalsOf([7, 26, 9])).toEqual({ 1: 16, 2: 26 });
    expect(scoreRows([7, 26, 9])).toEqual([
      { round: 1, player: 'Player 1', score: 7 },
      { round: 1, player: 'Player 2', score: 26 },
      { round: 2, player: 'Player 1', score: 9 },
    ]);
  });

  test('can always end, even with no letters left', async () => {
    await fc.assert(
      fc.property(anyList, fc.nat(), anyTyping, (bank, seed, typing) => {
        let match = startMatch(bank, seed);
        for (let turns = match.turns.length; turns > 0; turns -= 1) {
          const turn = play(currentTurn(match), [...typing, ...ENGLISH, 'xxxx', 'yyyy', 'zzzz']);
          match = passTurn(updateTurn(match, turn));
        }
        expect(isMatchOver(match)).toBe(true);
      }),
    );
  });
});
