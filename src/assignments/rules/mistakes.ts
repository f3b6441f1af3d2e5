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
      ? 'An empty line should get its own message. Then the game should ask again.'
      : `The guess \`${repr(guess)}\` should get its own message here. Then the game should ask again.`,
  /** `got` is a line that an accepted guess gets as well. */
  shared: ({ guess, got }: { guess: string; got: string }): string =>
    `\`${got}\` is also printed for a new letter. ${REFUSING.reply({ guess })}`,
  unchanged: 'A refused guess should change nothing in the game.',
};

/** `got` is how many misses the game then survived, or null when no number of them ended it. */
export function costsNothing(facts: { guess: string; wanted: number; got: number | null }): string {
  const { guess, wanted, got } = facts;
  const free = `The guess \`${repr(guess)}\` should cost nothing`;
  if (got === null) return `${free}, but after it the game could not be lost.`;
  if (got === 0) return `${free}, but it ended the game.`;
  return `${free}, but after it the game allowed ${countMisses(got)}, not ${wanted}.`;
}

export const LENGTH_NOT_CHECKED: Mistake = {
  id: 'length-not-checked',
  lacks: 'test',
  title: 'A guess that is not one character gets no warning',
  expected: REFUSING.reply,
  cure: 'invalid-guess.reply',
};
export const LETTER_NOT_CHECKED: Mistake = {
  id: 'letter-not-checked',
  lacks: 'test',
  title: 'A guess that is not a letter gets no warning',
  expected: REFUSING.reply,
  cause: (program) =>
    find(program, '_.isalpha').some(({ parent }) => parent?.kind !== 'CallExpression') &&
    '`isalpha` needs `()` after it. Without them, it always counts as true.',
  cure: 'invalid-guess.reply',
};
export const REPEATED_MISS: Mistake = {
  id: 'repeated-miss',
  lacks: 'test',
  title: 'A repeated miss gets no warning of its own',
  expected: REFUSING.reply,
  cure: 'repeated-guess.reply',
};
export const REPEATED_HIT: Mistake = {
  id: 'repeated-hit',
  lacks: 'test',
  title: 'A repeated hit gets no warning of its own',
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
  title: 'A guess is refused, but the game still uses it',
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
  title: 'A capital letter does not work like its small letter',
  expected: 'The game should do the same for a capital letter as for a small letter.',
  cause: (program) =>
    discards(program, '_.lower()')
      ? '`lower()` returns a new string, and does not change the old one. Keep its result with `=`.'
      : 'To Python, `E` and `e` are different letters. `lower()` returns the small one, as a new string.',
};

export const SECRET_PRINTED: Mistake = {
  id: 'secret-printed',
  title: 'The secret word is shown during the game',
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
  title: 'An ending is printed before the game is over',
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
  expected: 'The word has been found, so the program should tell the player that they won.',
};
export const ENDINGS_ALIKE: Mistake<{ isWon: boolean }> = {
  id: 'endings-alike',
  title: 'A win and a loss end the same way',
  expected: ({ isWon }) =>
    isWon
      ? 'This game was won, so its last message should be different from the message for a loss.'
      : 'This game was lost, so its last message should be different from the message for a win.',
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
    ) && '`{word}` shows the word only when there is an `f` before the first quote.',
};
