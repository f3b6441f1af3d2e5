// What a student reads when Secret Word Reveal goes wrong.
import type { Mistake, MistakeKind } from '../../checker/finding.ts';
import { REVEAL_BLANK } from '../../engine/reveal.ts';
import type { Setting } from './questions.ts';

/** An answer to a setting, and the lowest and highest that are allowed. */
type Answered = Mistake<{ typed: string; wanted: readonly [number, number] }>;
type Counted = Mistake<{ wanted: number }>;

const BAD_ANSWER: Omit<Answered, 'id' | 'title'> = {
  lacks: 'test',
  expected: ({ typed, wanted: [min, max] }) =>
    `${typed === '' ? 'An empty line' : `\`${typed}\``} is not a whole number from ${min} to ${max}, so the program should ask again.`,
  cause:
    'An answer needs two tests: it is a whole number, and that number is in the range. `int()` stops the program when its text is not a whole number. Ask again until the answer passes both tests.',
};
const GOOD_ANSWER: Omit<Answered, 'id' | 'title'> = {
  expected: ({ typed, wanted: [min, max] }) =>
    `\`${typed}\` is a whole number from ${min} to ${max}, so it should be accepted.`,
  cause: 'The lowest number and the highest number must both be allowed.',
};

export const NOT_ASKED: Record<Setting, Mistake> = {
  length: {
    id: 'length-not-asked',
    title: 'The program does not start by asking for the word length',
    expected: 'The first setting to ask for is the length of the word.',
  },
  misses: {
    id: 'misses-not-asked',
    title: 'The program does not ask for the misses allowed',
    expected: 'After the length, the program should ask how many misses are allowed.',
  },
};
export const BAD_ANSWER_TAKEN: Record<Setting, Answered> = {
  length: {
    ...BAD_ANSWER,
    id: 'bad-length-taken',
    title: 'The program does not ask again after a bad word length',
  },
  misses: {
    ...BAD_ANSWER,
    id: 'bad-misses-taken',
    title: 'The program does not ask again after a bad number of misses',
  },
};
export const GOOD_ANSWER_REFUSED: Record<Setting, Answered> = {
  length: { ...GOOD_ANSWER, id: 'good-length-refused', title: 'A good word length is refused' },
  misses: {
    ...GOOD_ANSWER,
    id: 'good-misses-refused',
    title: 'A good number of misses is refused',
  },
};
export const LATER_ANSWER_LOST: Mistake = {
  id: 'later-answer-lost',
  title: 'A good answer is not used when it follows a bad one',
  expected: 'The game should start as it does when the good answer is the first one.',
};

export const BLANKS_WRONG: Counted = {
  id: 'blanks-wrong',
  title: 'The game does not start with one blank for each letter of the chosen length',
  expected: ({ wanted }) =>
    `The length chosen was ${wanted}, so the player should see \`${REVEAL_BLANK.repeat(wanted)}\`.`,
};
export const NOT_FROM_FILE: Mistake = {
  id: 'not-from-file',
  title: 'The word does not come from `lowerwords.txt`',
  expected: ({ word }) =>
    `The word should be read from \`lowerwords.txt\`. The file for this game did not have \`${word}\`.`,
};
export const NOT_RANDOM: Mistake<{ words: number }> = {
  id: 'not-random',
  title: 'Every game of one length has the same word',
  expected: ({ words }) =>
    `The word should be picked at random. The file for these games had ${words} words of this length, and every game had the same one.`,
};
export const MISSING_LENGTH_TAKEN: Mistake<{ length: number }> = {
  id: 'missing-length-taken',
  title: 'The program does not ask again when no word has that length',
  expected: ({ length }) =>
    `The word list has no word of ${length} letters, so the program should ask for another length.`,
  cause: 'When no word has the chosen length, there is nothing to pick from.',
};

export const NO_GUESS_LOOP: Mistake = {
  id: 'no-guess-loop',
  title: 'The game stops asking for letters',
  expected: 'The program should now ask for a letter.',
};
export const MASK_WRONG: Mistake<{ wanted: string }> = {
  id: 'mask-wrong',
  title: 'The word is not shown with the letters found so far',
  expected: ({ wanted }) => `The player should now see \`${wanted}\`.`,
  cause:
    'On every turn, each place must show its letter if that letter has been guessed, and a blank if it has not.',
};
export const GUESSES_UNSHOWN: Mistake<{ wanted: readonly string[] }> = {
  id: 'guesses-not-shown',
  lacks: 'output',
  title: 'The guessed letters are not all shown',
  expected: ({ wanted }) =>
    `The player should now see the guessed letters in this order: \`${wanted.join(' ')}\`.`,
};
export const GUESSES_UNSORTED: typeof GUESSES_UNSHOWN = {
  id: 'guesses-unsorted',
  title: 'The guessed letters are not in alphabetical order',
  expected: GUESSES_UNSHOWN.expected,
  cause:
    'The letters must be sorted before they are printed. `sorted()` returns a new list in order. It does not change the old list.',
};
export const MISSES_LEFT_WRONG: Counted = {
  id: 'misses-left-wrong',
  title: 'The misses left are wrong or missing',
  expected: ({ wanted }) =>
    `The player should now see that the number of misses left is ${wanted}.`,
  cause:
    "The count must start at the player's choice. It must go down by one for a letter that is not in the word, and for nothing else.",
};

export const ENDS_EARLY: Mistake<{ left: number }> = {
  id: 'ends-early',
  title: 'The game ends before it is won or lost',
  expected: ({ left }) =>
    `There are letters still to find and the number of misses left is ${left}, so the game should continue.`,
};
export const WIN_MISSED: Mistake = {
  id: 'win-missed',
  title: 'The game continues after the last letter is found',
  expected: 'Every letter has been found, so the game should end.',
};
export const LOSS_MISSED: Counted = {
  id: 'loss-missed',
  title: 'The game continues with no misses left',
  expected: ({ wanted }) =>
    `The number of misses allowed was ${wanted}, so the game should end here.`,
};
export const WIN_SCORE_WRONG: Mistake<{ wanted: number; left: number }> = {
  id: 'win-score-wrong',
  title: 'A win does not score 10 plus the misses left',
  expected: ({ wanted, left }) =>
    `The number of misses left is ${left}, so the player should be shown a score of ${wanted}.`,
};
export const LOSS_SCORE_WRONG: Counted = {
  id: 'loss-score-wrong',
  title: 'A loss does not score 0',
  expected: ({ wanted }) => `The game is lost, so the player should be shown a score of ${wanted}.`,
};

export const NO_SECOND_GAME: Mistake = {
  id: 'no-second-game',
  title: 'The player cannot play again',
  expected: 'After a game, the player should be able to start another.',
};
export const OLD_SETTINGS: Mistake = {
  id: 'old-settings',
  title: 'The next game does not ask for new settings',
  expected: 'The next game should ask for its own word length, and then for its misses.',
};
export const NOT_AFRESH: MistakeKind = {
  id: 'not-afresh',
  title: 'The next game keeps values from the last game',
  cause:
    'The settings, the word, the guessed letters and the score belong to one game. The whole word list is needed by every game.',
};
export const NO_CHOICE: Mistake = {
  id: 'no-choice',
  title: 'The next game starts without a question',
  expected: 'After each game, the program should ask whether the player wants to play again.',
};
export const CANNOT_STOP: Mistake = {
  id: 'cannot-stop',
  title: 'The answer `no` starts another game',
  expected: 'When the player does not want to play again, the program should end.',
};
