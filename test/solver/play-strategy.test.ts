import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { contestFor, engineResults, MOST_CONTEST_WORDS } from '../../src/solver/contest.ts';
import { playStrategy } from '../../src/solver/play-strategy.ts';
import { StrategyFault } from '../../src/solver/student-calls.ts';
import { BUILT_IN } from '../engine/support.ts';
import { python } from '../python/shared-python.ts';

const MODEL = readFileSync('src/content/lessons/11-solver/solution.py', 'utf8');

function play(source: string, words: string[], onProgress: (games: number) => void = () => {}) {
  const contest = contestFor(words, 6);
  return playStrategy({ source, contest, run: python.run, files: {}, onProgress });
}

test('the model answer wins exactly the games that the engine does', async () => {
  const words = BUILT_IN.filter((word) => word.length === 3 || word.startsWith('m'));
  const progress: number[] = [];
  const tallies = await play(MODEL, words, (games) => progress.push(games));
  expect(tallies).toEqual(engineResults(contestFor(words, 6))[1]?.tallies);
  expect(tallies[0]).toEqual({ wordLength: 3, played: 333, won: 175 });
  expect(progress.at(-1)).toBe(words.length);
});

test.each([
  ['best_letter', 'return 1 / 0', 'did not finish', []],
  ['best_letter', 'while True: pass', 'kept running', []],
  ['best_letter', 'return input()', 'cannot use `input()`', []],
  ['best_letter', "return 'z'", "`'z'`, which was already guessed", ['z']],
  ['best_letter', "return '7'", "`'7'`, which is not one letter", []],
  ['best_letter', 'pass', '`None`, which is not one letter', []],
  ['matching_words', 'pass', '`None`, which is not a list', []],
  ['matching_words', "return ['cot']", 'leaves out the secret', []],
  ['matching_words', 'return (', 'closing bracket', []],
])('%s with "%s" is shown with its game', async (name, body, message, guessedLetters) => {
  const source = `${MODEL}\ndef ${name}(*arguments):\n    ${body}\n`;
  const fault = await play(source, ['cat', 'cot']).catch((error) => error);
  expect(fault).toBeInstanceOf(StrategyFault);
  expect(fault.message).toContain(message);
  expect(fault.round).toMatchObject({ word: 'cat', guessedLetters });
});

test('a long list is sampled, the same way each time, and says so', () => {
  const list = [...BUILT_IN, ...BUILT_IN.map((word) => `un${word}x`), 'niño'];
  const contest = contestFor(list, 6);
  expect(new Set(contest.words).size).toBe(MOST_CONTEST_WORDS);
  expect(contest).toEqual(contestFor(list, 6));
  expect(contest.description).toContain('the same sample of 6,000 words from the list’s 10,275');
  expect(contestFor(BUILT_IN, 6).description).toContain('all 5,137 words');
});
