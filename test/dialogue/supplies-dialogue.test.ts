import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { suppliesDialogue } from '../../src/dialogue/supplies-dialogue.ts';
import { startMatch } from '../../src/engine/index.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';
import { after, scoresOf, seen } from './talk.ts';

const { supplies } = DEFAULT_SETTINGS;
const ASK_LETTER = 'Guess a letter:';
const OFFER = 'Do you want to guess the word? (yes/no)';
const ASK_WORD = 'Guess the word:';

// One round, in which Player 1 has "scissors" and Player 2 has "glue".
const bank = ['scissors', 'glue'];
const seed = [...Array(20).keys()].find((n) => startMatch(bank, n).turns[0].word === 'scissors')!;
const game = suppliesDialogue({ ...supplies, bank }, seed);

const solve = (word, letters) => [...[...letters].flatMap((l) => ['no', l]).slice(1), 'yes', word];
const LOSE = ['a', 'yes', 'pen', 'b', 'yes', 'ink', 'c', 'yes', 'tape'];

test('a turn opens with the player and the theme, and nothing about the word', () => {
  expect(seen(game).slice(1)).toEqual([
    'Round 1 of 1',
    "Player 1's turn",
    'Theme: school supplies',
    ASK_LETTER,
  ]);
});

test.each(['glue', 'a b', '', 'x'.repeat(100_000), '7', '🙂'])(
  'bad letter %# is asked again and not counted',
  (typed) => {
    const refused = after(game, typed);
    expect(seen(refused)).toEqual(['Invalid input. Please guess a single letter.', ASK_LETTER]);
    expect(scoresOf(after(refused, ...solve('scissors', 's')))).toEqual([1]);
  },
);

test.each([
  ['S', '“s” is in the word 4 times.'],
  ['c', '“c” is in the word 1 time.'],
  ['z', '“z” is not in the word.'],
])('%s gets its count but no position, then the offer of a word guess', (letter, reply) => {
  expect(seen(after(game, letter))).toEqual([reply, OFFER]);
});

test('a repeat is asked again and not counted', () => {
  const refused = after(game, 's', 'no', 's');
  expect(seen(refused)).toEqual(['You already guessed that letter!', ASK_LETTER]);
  expect(scoresOf(after(refused, ...solve('scissors', 'c')))).toEqual([2]);
});

test.each([
  ['yes', ASK_WORD],
  [' YES ', ASK_WORD],
  ['no', ASK_LETTER],
  ['y', ASK_LETTER],
  ['', ASK_LETTER],
  ['scissors', ASK_LETTER],
])('only yes takes the offer: %j', (typed, prompt) => {
  expect(seen(after(game, 's', typed)).at(-1)).toBe(prompt);
});

test('a wrong word leads back to letters, with the turn so far on screen', () => {
  expect(seen(after(game, ...solve('ruler', 'sz')))).toEqual([
    'Wrong word guess.',
    'Letters: s ×4, z ×0',
    'Wrong words: ruler',
    'Word guesses left: 2',
    ASK_LETTER,
  ]);
});

test.each(['', 'RULER', '123'])('the word guess %j is asked again at no cost', (typed) => {
  const refused = after(game, ...solve('ruler', 's'), ...solve(typed, 'c'));
  expect(seen(refused)).toEqual([expect.stringContaining('That try was free.'), ASK_WORD]);
  expect(seen(after(refused, 'pen'))).toContain('Word guesses left: 1');
});

test('the right word tells both counts, scores the letters and passes the turn', () => {
  expect(seen(after(game, ...solve('ruler', 'sz'), ...solve(' Scissors', 'c')))).toEqual([
    'Congratulations, Player 1 guessed the word “scissors” in 3 letter guesses and 2 word guesses.',
    'Player 1 scores 3, for a total of 3.',
    'Round 1 of 1',
    "Player 2's turn",
    'Theme: school supplies',
    ASK_LETTER,
  ]);
});

test('the third wrong word ends the turn, shows the word and scores 26', () => {
  expect(seen(after(game, ...LOSE)).slice(0, 5)).toEqual([
    'Wrong word guess.',
    'Player 1 is out of word guesses. The word was “scissors”.',
    'Player 1 scores 26, for a total of 26.',
    'Round 1 of 1',
    "Player 2's turn",
  ]);
});

test('both counts start again for the next player, and the lower total wins', () => {
  const end = after(game, ...LOSE, ...solve('glue', 'a'));
  expect(seen(end)).toEqual([
    'Congratulations, Player 2 guessed the word “glue” in 1 letter guess and 1 word guess.',
    'Player 2 scores 1, for a total of 1.',
    'There are no more words left to guess, game over!',
    'Player 1: 26. Player 2: 1. Player 2 wins!',
  ]);
  expect(end.scores.bars.map((bar) => bar.solved)).toEqual([false, true]);
});

test('equal totals are a tie', () => {
  expect(seen(after(game, ...LOSE, ...LOSE))).toContain('Player 1: 26. Player 2: 26. It is a tie!');
});

test('with no letters left, only the word is asked for', () => {
  const spent = after(game, ...solve('', 'abcdefghijklmnopqrstuvwxyz').slice(0, -2));
  expect(seen(spent).slice(-2)).toEqual(['No letters are left, so guess the word.', ASK_WORD]);
  expect(seen(after(spent, 'pen')).at(-1)).toBe(ASK_WORD);
  expect(scoresOf(after(spent, 'pen', 'scissors'))).toEqual([26]);
});

test('twelve words make six rounds, dealt by the engine, with a running total', () => {
  const answers = startMatch(supplies.bank, 5).turns.flatMap(({ word }, index) =>
    solve(word, index % 2 === 0 ? 'ab' : 'abc'),
  );
  const end = after(suppliesDialogue(supplies, 5), ...answers);
  expect(seen(end)).toContain('Player 2 scores 3, for a total of 18.');
  expect(seen(end)).toContain('Player 1: 12. Player 2: 18. Player 1 wins!');
  expect(scoresOf(end)).toEqual([2, 3, 2, 3, 2, 3, 2, 3, 2, 3, 2, 3]);
  expect(end.scores.bars.at(-1)!.label).toBe('Round 6, Player 2');
});

test('one word is too few', () => {
  expect(() => suppliesDialogue({ theme: 'x', bank: ['pen'] }, 1)).toThrow('at least 2 words');
});

test('the game can be finished whatever was typed before', async () => {
  const typed = fc.oneof(fc.constantFrom('yes', 'no', 'pen', 'glue', ...'abcs'), fc.string());
  const cycle = [...'abcdefghijklmnopqrstuvwxyz'].flatMap((l) => [l, 'yes', `word${l}`]);
  await fc.assert(
    fc.property(fc.array(typed, { maxLength: 40 }), (noise) => {
      const end = [...noise, ...cycle].reduce(
        (step, line) => step.question?.answer(line) ?? step,
        game,
      );
      expect(end.question).toBeNull();
    }),
  );
});
