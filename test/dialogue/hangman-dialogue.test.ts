import { expect, test } from 'vitest';
import { hangmanDialogue } from '../../src/dialogue/hangman-dialogue.ts';
import { addRound, dealHangman, startSitting } from '../../src/engine/index.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';
import { after, scoresOf, seen } from './talk.ts';

const FRUITS = ['apple', 'banana', 'orange', 'grape', 'kiwi'];
const banana = hangmanDialogue(DEFAULT_SETTINGS.hangman, ['banana'], 1);

test('opens with a welcome, a dash for each letter and six attempts', () => {
  expect(seen(banana)).toEqual([
    'Welcome to Hangman!',
    '------',
    'Guessed: none',
    'Attempts left: 6',
    'Guess a letter:',
  ]);
});

test('a hit shows every place and is free, in any case and with spaces round it', () => {
  expect(seen(after(banana, ' A '))).toEqual([
    'Yes, “a” is in the word.',
    '-a-a-a',
    'Guessed: a',
    'Attempts left: 6',
    'Guess a letter:',
  ]);
});

test('a miss costs one attempt', () => {
  expect(seen(after(banana, 'z')).slice(0, 4)).toEqual([
    'No, “z” is not in the word.',
    '------',
    'Guessed: z',
    'Attempts left: 5',
  ]);
});

test.each([
  ['', 'Type exactly one letter.'],
  ['banana', 'Type exactly one letter.'],
  ['x'.repeat(100_000), 'Type exactly one letter.'],
  ['42', 'Type exactly one letter.'],
  ['7', 'That is not a letter.'],
  ['🙂', 'That is not a letter.'],
  ['ñ', 'That letter is not in this game’s alphabet.'],
  ['A', 'You already guessed that letter!'],
  ['z', 'You already guessed that letter!'],
])('bad guess %# is explained and costs nothing', (typed, message) => {
  expect(seen(after(banana, 'z', 'a', typed))).toEqual([
    message,
    '-a-a-a',
    'Guessed: a, z',
    'Attempts left: 5',
    'Guess a letter:',
  ]);
});

test('finding every letter wins, and scores the attempts left', () => {
  expect(seen(after(banana, ...'bxayn')).slice(1)).toEqual([
    'banana',
    'Congratulations, you found “banana”!',
    'Score: 4',
    'Play again? (yes/no)',
  ]);
});

test('the sixth miss loses, shows the word and scores 0', () => {
  expect(seen(after(banana, ...'cdefg'))).toContain('Attempts left: 1');
  expect(seen(after(banana, ...'cdefgh')).slice(2, 4)).toEqual([
    'You lost. The word was “banana”.',
    'Score: 0',
  ]);
});

test('each word starts afresh and gets its own bar', () => {
  const end = after(banana, ...'ban', 'Y', ...'cdefgh', 'yes', ...'xban', 'no');
  expect(scoresOf(end)).toEqual([6, 0, 5]);
  expect(end.question).toBeNull();
});

test('follows the course’s attempts and blank', () => {
  const game = hangmanDialogue({ attempts: 2, blank: '*', drawing: 'figure' }, ['kiwi'], 1);
  expect(seen(after(game, 'i')).slice(1, 4)).toEqual(['*i*i', 'Guessed: i', 'Attempts left: 2']);
  expect(seen(after(game, 'a', 'b'))).toContain('You lost. The word was “kiwi”.');
});

test.each([0, 7, 2024])('seed %i deals the engine’s words, each once', (seed) => {
  let sitting = startSitting(seed);
  let step = hangmanDialogue(DEFAULT_SETTINGS.hangman, FRUITS, seed);
  while (sitting.rounds.length < FRUITS.length) {
    sitting = addRound(sitting, dealHangman(sitting, FRUITS, 6));
    step = after(step, ...'cdfhjq', 'yes');
  }
  const words = step.scores.bars.map((bar) => bar.word);
  expect(words).toEqual(sitting.rounds.map((round) => round.word));
  expect(words.toSorted()).toEqual(FRUITS.toSorted());
});
