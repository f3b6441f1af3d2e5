import { expect, test } from 'vitest';
import { revealDialogue } from '../../src/dialogue/reveal-dialogue.ts';
import { dealReveal, startSitting } from '../../src/engine/index.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';
import { after, scoresOf, seen } from './talk.ts';

const RANGES = DEFAULT_SETTINGS.reveal;
const game = revealDialogue(RANGES, ['at', 'cat', 'level', 'notebook', 'dictionary'], 1);
const NOT_WHOLE = ['', 'five', '5.0', '5 5', '1e1', '🙂', '9'.repeat(400)];

test('asks for a word length, then for the misses allowed', () => {
  expect(seen(game)).toEqual(['Welcome to Secret Word Reveal!', 'Word length (3-8):']);
  expect(seen(after(game, ' 5 '))).toEqual(['Misses allowed (3-10):']);
});

test.each(['2', '9', '-3', ...NOT_WHOLE])('bad length %# is asked again', (typed) => {
  expect(seen(after(game, typed))).toEqual([
    'Type a whole number from 3 to 8.',
    'Word length (3-8):',
  ]);
});

test.each(['2', '11', ...NOT_WHOLE])('bad misses %# are asked again', (typed) => {
  const refused = after(game, '5', typed);
  expect(seen(refused)).toEqual(['Type a whole number from 3 to 10.', 'Misses allowed (3-10):']);
  expect(seen(after(refused, '4'))).toContain('_ _ _ _ _');
});

test('a length that the list lacks names those it has', () => {
  expect(seen(after(game, '4'))).toEqual([
    'The list has no word of that length. It has words of 3, 5, 8 letters.',
    'Word length (3-8):',
  ]);
});

test('a list with no length in range is refused at the start', () => {
  expect(() => revealDialogue(RANGES, ['at', 'dictionary'], 1)).toThrow('3 to 8 letters');
});

test.each([
  ['3', '3', '_ _ _'],
  ['8', '10', '_ _ _ _ _ _ _ _'],
])('length %s with %s misses is allowed', (length, misses, blanks) => {
  expect(seen(after(game, length, misses))).toEqual([
    blanks,
    'Guessed: none',
    `Misses left: ${misses}`,
    'Guess a letter:',
  ]);
});

test('a turn shows every place found, the guesses sorted and the misses left', () => {
  expect(seen(after(game, '5', '4', ...'zlb')).slice(1, 4)).toEqual([
    'l _ _ _ l',
    'Guessed: b, l, z',
    'Misses left: 2',
  ]);
});

test('repeats and non-letters cost nothing', () => {
  expect(seen(after(game, '5', '4', 'z', 'z', '?', '', 'ab'))).toContain('Misses left: 3');
});

test('a win scores 10 and the misses left', () => {
  expect(seen(after(game, '5', '7', ...'lxeyv'))).toContain('Score: 15');
});

test('a loss scores 0 and shows the word', () => {
  expect(seen(after(game, '3', '3', ...'cxyz')).slice(1, 4)).toEqual([
    'c _ _',
    'You lost. The word was “cat”.',
    'Score: 0',
  ]);
});

test('playing again asks for new settings, and keeps the scores', () => {
  const again = after(game, '3', '3', ...'cat', 'yes');
  expect(seen(again)).toEqual(['Word length (3-8):']);
  expect(scoresOf(again)).toEqual([13]);
  expect(scoresOf(after(again, '5', '10', ...'lev', 'no'))).toEqual([13, 20]);
});

test('follows narrower ranges', () => {
  const ranges = { wordLength: { min: 3, max: 7 }, misses: { min: 5, max: 10 } };
  const narrow = revealDialogue(ranges, ['cat', 'notebook'], 1);
  expect(seen(after(narrow, '8'))[0]).toBe('Type a whole number from 3 to 7.');
  expect(seen(after(narrow, '3', '4'))[0]).toBe('Type a whole number from 5 to 10.');
});

test.each([0, 7, 2024])('seed %i deals the engine’s word', (seed) => {
  const words = ['cat', 'dog', 'hen', 'pig', 'ram', 'horse'];
  const { word } = dealReveal(startSitting(seed), words, { wordLength: 3, missesAllowed: 3 });
  const lost = after(revealDialogue(RANGES, words, seed), '3', '3', ...'xyz');
  expect(lost.scores.bars[0].word).toBe(word);
});
