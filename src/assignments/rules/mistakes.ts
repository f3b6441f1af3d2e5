// What a student reads when one of the shared rules is broken, in any game.
import { discards, find, nodesOf } from '../../checker/code.ts';
import type { Mistake } from '../../checker/finding.ts';
import { count } from '../../dialogue/wording.ts';
import { repr } from '../../python/repr.ts';

export const countMisses = (misses: number): string => count(misses, 'miss', 'misses');

/** What a refused guess should get, and should leave as it was. */
export const REFUSING = {
  reply: ({ guess }: { guess: string }) =>
    guess === ''
      ? 'An empty line should get a reply of its own, and then a new prompt.'
      : `The guess \`${repr(guess)}\` should get a reply of its own here, and then a new prompt.`,
  unchanged:
    'A refused guess should change nothing: the game should go on as if it had not been made.',
};

/** `got` is how many misses the game then survived, or null when no number of them ended it. */
export function costsNothing(facts: { guess: string; wanted: number; got: number | null }): string {
  const { guess, wanted, got } = facts;
  const free = `The guess \`${repr(guess)}\` should cost nothing`;
  if (got === null) return `${free}, but after it the game could not be lost.`;
  if (got === 0) return `${free}, but it ended the game.`;
  return `${free}, but it left ${countMisses(got)} to play with, not ${wanted}.`;
}

export const LENGTH_NOT_CHECKED: Mistake = {
  id: 'length-not-checked',
  lacks: 'test',
  title: 'A guess that is not one character gets no refusal',
  expected: REFUSING.reply,
  cure: 'invalid-guess.reply',
};
export const LETTER_NOT_CHECKED: Mistake = {
  id: 'letter-not-checked',
  lacks: 'test',
  title: 'A guess that is not a letter gets no refusal',
  expected: REFUSING.reply,
  cause: (program) =>
    find(program, '_.isalpha').some(({ parent }) => parent?.kind !== 'CallExpression') &&
    '`isalpha` without its brackets is never called, and always counts as true.',
  cure: 'invalid-guess.reply',
};
export const REPEATED_MISS: Mistake = {
  id: 'repeated-miss',
  lacks: 'test',
  title: 'A repeated miss gets no reply of its own',
  expected: REFUSING.reply,
  cure: 'repeated-guess.reply',
};
export const REPEATED_HIT: Mistake = {
  id: 'repeated-hit',
  lacks: 'test',
  title: 'A repeated hit gets no reply of its own',
  expected: REFUSING.reply,
  cure: 'repeated-guess.reply',
};
export const REFUSAL_ENDS: Mistake = {
  id: 'refusal-ends-game',
  title: 'A refused guess ends the game',
  expected: ({ guess }) =>
    `The guess \`${repr(guess)}\` should be refused here, and then the game should ask again.`,
};
export const REFUSAL_FALLS_THROUGH: Mistake = {
  id: 'missing-continue',
  title: 'A guess is refused and then played anyway',
  expected: REFUSAL_ENDS.expected,
  cure: 'invalid-guess.reply',
};
export const REFUSAL_COSTS: Mistake = {
  id: 'refusal-costs',
  title: 'A refused guess changes the game',
  expected: REFUSING.unchanged,
  cure: 'invalid-guess.reply',
};

export const CAPITAL_DIFFERS: Mistake = {
  id: 'capital-differs',
  title: 'A capital is not treated as its small letter',
  expected: 'This game should go exactly as it does when every guess is a small letter.',
  cause: (program) =>
    discards(program, '_.lower()')
      ? '`lower()` gives a new string and leaves the old one as it was, so its result must be kept.'
      : 'To Python, `E` and `e` are different letters. `lower()` returns the small one, as a new string.',
};

export const SECRET_PRINTED: Mistake = {
  id: 'secret-printed',
  title: 'The word is given away during the game',
  expected: ({ word }) => `\`${word}\` should stay hidden while it can still be guessed.`,
  cure: null,
};

export const LETTERS_PRINTED: Mistake = {
  id: 'letters-printed',
  title: "The word's letters are given away during the game",
  expected: ({ word }) => `The letters of \`${word}\` should stay hidden until they are guessed.`,
  cure: null,
};

/** What can happen to a player, as the start of a sentence and as a name. */
export const OCCASIONS = {
  hit: { name: 'a hit', fact: (guess: string) => `\`${guess}\` is in the word` },
  miss: { name: 'a miss', fact: (guess: string) => `\`${guess}\` is not in the word` },
  right: { name: 'the right word', fact: (guess: string) => `\`${guess}\` is the word` },
  wrong: { name: 'a wrong word', fact: (guess: string) => `\`${guess}\` is not the word` },
  win: { name: 'a win', fact: () => 'This game was won' },
  loss: { name: 'a loss', fact: () => 'This game was lost' },
};
export type Occasion = keyof typeof OCCASIONS;

/** `got` is the line that says the opposite. */
export type Opposite = Mistake<{ occasion: Occasion; got: string }>;

export const REPLIES_SWAPPED: Opposite = {
  id: 'replies-swapped',
  title: 'A reply says the opposite of what happened',
  expected: ({ occasion, guess, got }) =>
    `${OCCASIONS[occasion].fact(guess)}, but the player is told \`${got}\`.`,
};
export const ENDING_OPPOSITE: Opposite = {
  id: 'ending-opposite',
  title: 'The ending says the opposite of what happened',
  expected: REPLIES_SWAPPED.expected,
};
export const ENDING_TOO_SOON: Mistake<{ got: string }> = {
  id: 'ending-too-soon',
  title: 'An ending is printed while the game goes on',
  expected: ({ got }) => `The game is not over yet, but the player is told \`${got}\`.`,
};
export const ENDING_TWICE: Mistake<{ got: string }> = {
  id: 'ending-twice',
  title: 'An ending is printed twice',
  expected: ({ got }) => `The player should be told \`${got}\` only once.`,
};
export const WIN_NOT_ANNOUNCED: Mistake = {
  id: 'win-not-announced',
  lacks: 'output',
  title: 'A win gets no message',
  expected: 'The word has been found, so the program should congratulate the player.',
};
export const ENDINGS_ALIKE: Mistake<{ isWon: boolean }> = {
  id: 'endings-alike',
  title: 'A win and a loss end the same way',
  expected: ({ isWon }) =>
    isWon
      ? 'This game was won, so it should not end with the words that a lost game gets.'
      : 'This game was lost, so it should not end with the words that a won game gets.',
};
export const WORD_NOT_SHOWN: Mistake = {
  id: 'word-not-shown',
  lacks: 'output',
  title: 'The word is not shown on a loss',
  expected: ({ word }) =>
    `The game is lost, so the player should be told that the word was \`${word}\`.`,
  cause: (program) =>
    nodesOf(program, 'String').some(
      ({ text, parent }) => text.includes('{word}') && parent?.kind !== 'MemberExpression',
    ) && 'Braces in a string are filled in only when the string starts with `f`.',
};
