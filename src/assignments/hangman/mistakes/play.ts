// What a student reads when a guess, or the end of a game, goes wrong.
import { contains, definitionsOf, discards, find } from '../../../checker/code.ts';
import type { Mistake, MistakeKind } from '../../../checker/finding.ts';
import type { Status } from '../../../engine/round.ts';
import type { Json } from '../../../python/protocol.ts';
import { repr } from '../../../python/repr.ts';
import { costsNothing, countMisses, REFUSAL_FALLS_THROUGH } from '../../rules/mistakes.ts';
import { PICKED_TWICE } from './functions.ts';

/** A number of misses. */
type Counted = Mistake<{ wanted: number; got: number }>;

export const NEVER_ASKS: Mistake = {
  id: 'never-asks',
  title: 'The program ends without asking for a guess',
  expected: 'The program should ask the player for a letter.',
  cause: (program) =>
    definitionsOf(program, 'hangman').length > 0 &&
    !contains(program, 'hangman()', 'hangman(_)', 'hangman(_, _)', '_.hangman') &&
    '`def` only makes a function. To run it, a line must call `hangman()`.',
  cure: null,
};
export const EVERY_LETTER_REFUSED: Mistake = {
  id: 'every-letter-refused',
  title: 'Every letter is refused',
  expected: 'This is a new letter, so the game should accept it.',
};
export const REFUSAL_CALLED_REPEAT: Mistake = {
  ...REFUSAL_FALLS_THROUGH,
  expected: ({ guess }) =>
    `The first \`${guess}\` was refused, so it should not have been remembered as a guess.`,
};
export const REFUSAL_LISTED: Mistake = {
  ...REFUSAL_FALLS_THROUGH,
  expected: ({ guess }) =>
    `\`${repr(guess)}\` should be refused, but it was added to \`guessed_letters\`.`,
};

export const HIT_NOT_ANNOUNCED: Mistake = {
  id: 'hit-not-announced',
  lacks: 'output',
  title: 'A hit gets no message',
  expected: ({ guess }) => `\`${guess}\` is in the word, so the program should say so.`,
};
export const MISS_NOT_ANNOUNCED: Mistake = {
  id: 'miss-not-announced',
  lacks: 'output',
  title: 'A miss gets no message',
  expected: ({ guess }) => `\`${guess}\` is not in the word, so the program should say so.`,
};
export const REPLIES_ALIKE: Mistake<{ hit: string }> = {
  id: 'replies-alike',
  title: 'A hit and a miss get the same message',
  expected: ({ hit, guess }) =>
    `\`${hit}\` is in the word and \`${guess}\` is not, so they should get different messages.`,
};
export const HIT_NOT_REMEMBERED: Mistake<{ wanted: string[]; got: Json[] }> = {
  id: 'hit-not-remembered',
  title: '`correct_letters` does not hold the hits',
  expected: ({ wanted, got }) =>
    `\`correct_letters\` should now hold \`${repr(wanted)}\`, but it holds \`${repr(got)}\`.`,
};
export const HIT_PLAYED_AS_MISS = {
  id: 'hit-played-as-miss',
  title: 'A letter that is in the word counts as a miss',
  expected: costsNothing,
};
export const HIT_COSTS = {
  id: 'hit-costs',
  title: 'A hit changes the attempts left',
  expected: costsNothing,
};
export const MISS_IS_FREE: Mistake<{ got: number }> = {
  id: 'miss-is-free',
  title: 'A miss does not cost an attempt',
  expected: ({ got }) =>
    `Each miss should cost an attempt, but the game had not ended after ${countMisses(got)}.`,
  cause: (program) =>
    discards(program, 'attempts - 1') &&
    '`attempts - 1` calculates a number, but it does not change `attempts`.',
};
export const MISS_COSTS_MORE: Counted = {
  id: 'miss-costs-more',
  title: 'A miss costs more than one attempt',
  expected: ({ wanted, got }) =>
    `\`attempts\` starts at ${wanted}, but the game ended after ${countMisses(got)}.`,
};
export const LETTER_SINGLED_OUT: Mistake = {
  id: 'letter-singled-out',
  title: 'One letter does not work like the other letters',
  expected: ({ guess }) =>
    `\`${guess}\` should cost one attempt, like any other letter that is not in the word.`,
  cure: null,
};

export const WIN_NEVER_ENDS: Mistake = {
  id: 'win-never-ends',
  title: 'The game continues after the word is found',
  expected: ({ word }) =>
    `Every letter of \`${word}\` has been found, so the game should end here.`,
};
export const WIN_NEEDS_ORDER: Mistake = {
  id: 'win-needs-order',
  title: 'The game is won only if the letters come in order',
  expected: WIN_NEVER_ENDS.expected,
  cause: (program) =>
    ['correct_letters', 'guessed_letters'].some((list) =>
      contains(program, `${list} == word_letters`, `word_letters == ${list}`),
    ) && 'Two lists are equal only when their items are in the same order.',
};
export const WIN_NEEDS_NO_MISS: Mistake = {
  id: 'win-needs-no-miss',
  title: 'The game cannot be won after a miss',
  expected: WIN_NEVER_ENDS.expected,
  cause: (program) =>
    contains(program, '_(guessed_letters) == _', '_ == _(guessed_letters)') &&
    '`guessed_letters` has the misses too, not only the hits.',
};
export const WIN_COUNTS_DOUBLES: Mistake = {
  id: 'win-counts-doubles',
  title: 'A word with a repeated letter cannot be won',
  expected: WIN_NEVER_ENDS.expected,
  cause: (program) =>
    contains(program, '_ == len(word)', '_ >= len(word)', 'len(word) == _', 'len(word) <= _') &&
    'One guess finds all the places of a repeated letter. So the number of hits stays below `len(word)`.',
};
export const WIN_COUNTS_MISSES: Mistake = {
  id: 'win-counts-misses',
  title: 'Misses are counted as found letters',
  expected: 'No letter has been found and attempts are left, so the game should continue.',
  cause: (program) =>
    contains(program, 'len(guessed_letters)') &&
    '`len(guessed_letters)` counts the misses too, not only the hits.',
};
export const WIN_DEPENDS_ON_WORD: Mistake = {
  id: 'win-depends-on-word',
  title: 'Some words end the game at the wrong time',
  expected: PICKED_TWICE.expected,
};
export const ENDS_EARLY: Mistake = {
  id: 'ends-early',
  title: 'The game ends before the word is found',
  expected: 'Letters are still hidden and attempts are left, so the game should continue.',
};

export const NEVER_LOST: Mistake<{ got: number }> = {
  id: 'never-lost',
  title: 'The game continues when no attempts are left',
  expected: ({ got }) =>
    `The game should end on the last attempt, but it had not ended after ${countMisses(got)}.`,
  cure: 'win.stops',
};
export const SINGLE_MISS: Mistake<{ wanted: number }> = {
  id: 'single-miss',
  title: 'One miss ends the game',
  expected: ({ wanted }) => `The game should continue after one miss. The course allows ${wanted}.`,
};
export const WRONG_ATTEMPTS: Counted = {
  id: 'wrong-attempts',
  title: 'The game allows too many or too few misses',
  expected: ({ wanted, got }) =>
    `\`attempts\` starts at ${wanted}, so the game should end after ${countMisses(wanted)}. It ended after ${got}.`,
  cause(program) {
    const loopsWhile = (test: string): boolean =>
      find(program, test).some(({ parent }) => parent?.kind === 'WhileStatement');
    if (loopsWhile('attempts >= 0'))
      return '`while attempts >= 0` plays one more turn when no attempt is left.';
    return loopsWhile('attempts > 1') && '`while attempts > 1` stops while one attempt is left.';
  },
  cure: 'win.stops',
};
export const COUNTER_RUNS_ON: Mistake = {
  ...WRONG_ATTEMPTS,
  expected: 'The number of attempts is now 0, so the game should end here.',
};
export const MIXED_GAME: Mistake<{ status: Status; wanted: string }> = {
  id: 'mixed-game',
  title: 'A longer game goes wrong',
  expected: ({ status, wanted }) =>
    status === 'playing'
      ? `The game should continue, and show \`${wanted}\`.`
      : `The game is ${status}, so it should end here.`,
  cure: null,
};

const STATE_LEFT_OVER: MistakeKind = {
  id: 'state-left-over',
  title: 'A second game keeps values from the first game',
  cure: null,
};
export const OVER_AT_ONCE: Mistake = {
  ...STATE_LEFT_OVER,
  expected: 'A second game should ask for a guess, but it ends immediately.',
};
export const GUESSES_LEFT_OVER: Mistake = {
  ...STATE_LEFT_OVER,
  expected: ({ word }) =>
    `This is the second game. It should start with no guesses, and end when every letter of \`${word}\` is found.`,
};
export const MISSES_LEFT_OVER: Mistake<{ wanted: number }> = {
  ...STATE_LEFT_OVER,
  expected: ({ wanted }) =>
    `This is the second game. Like the first, it should end after ${countMisses(wanted)}.`,
};

/** Worth telling, but no fault. */
export const NOTES = {
  given: "This game shows some of the word's letters at the start; the course's game shows none.",
  shrinks:
    'The picture shrinks as the misses grow. If it should grow, its stages are in the wrong order.',
  attempts: (got: number, wanted: number) =>
    `This game ends after ${countMisses(got)}; the course allows ${wanted}.`,
};
