// What a student reads when Secret Word Reveal goes wrong.
import type { Range } from '../../engine/numbers.ts';
import { mistake } from '../shared/mistakes.ts';

const ASK_UNTIL_GOOD =
  'An answer needs two tests: it is a whole number, and that number is in the range. `int()` stops the program when its text is not a whole number. The question must come again for as long as a test fails.';

export const NOT_ASKED = {
  length: mistake('length-not-asked', 'The program does not start by asking for the word length'),
  misses: mistake('misses-not-asked', 'The program does not ask for the misses allowed'),
};
export const BAD_ANSWER_TAKEN = {
  length: mistake('bad-length-taken', 'A bad word length is not asked for again', ASK_UNTIL_GOOD),
  misses: mistake(
    'bad-misses-taken',
    'A bad number of misses is not asked for again',
    ASK_UNTIL_GOOD,
  ),
};
export const GOOD_ANSWER_REFUSED = {
  length: mistake(
    'good-length-refused',
    'A good word length is refused',
    'A test leaves out one end of the range. Both ends must be allowed.',
  ),
  misses: mistake(
    'good-misses-refused',
    'A good number of misses is refused',
    'A test leaves out one end of the range. Both ends must be allowed.',
  ),
};
export const LATER_ANSWER_LOST = mistake(
  'later-answer-lost',
  'A good answer is not used when it follows a bad one',
);
export const BLANKS_WRONG = mistake(
  'blanks-wrong',
  'The game does not open with one blank for each letter of the chosen length',
);
export const NOT_FROM_FILE = mistake(
  'not-from-file',
  'The word does not come from `lowerwords.txt`',
);
export const NOT_RANDOM = mistake('not-random', 'Every game of one length has the same word');
export const MISSING_LENGTH_TAKEN = mistake(
  'missing-length-taken',
  'A length that no word has is not asked for again',
  'When no word has the chosen length, there is nothing to pick from.',
);
export const SECRET_SHOWN = mistake(
  'secret-printed',
  'The word is printed before the game is over',
);
export const NO_GUESS_LOOP = mistake('no-guess-loop', 'The game does not go on asking for letters');
export const MASK_WRONG = mistake(
  'mask-wrong',
  'The word is not shown with the letters found so far',
  'On every turn, each place must show its letter if that letter has been guessed, and a blank if it has not.',
);
export const GUESSES_UNSORTED = mistake(
  'guesses-unsorted',
  'The guessed letters are not in alphabetical order',
  'The letters must be sorted before they are printed. `sorted()` returns a new list in order, and leaves the old one as it was.',
);
export const GUESSES_UNSHOWN = mistake(
  'guesses-not-shown',
  'The guessed letters are not all shown',
);
export const MISSES_LEFT_WRONG = mistake(
  'misses-left-wrong',
  'The misses left are wrong or missing',
  "The count must start at the player's choice. It must go down by one for a letter that is not in the word, and for nothing else.",
);
export const INVALID_PLAYED = mistake(
  'invalid-played',
  'A guess that is not one letter is not refused for free',
  'A guess needs two tests: it has exactly one character, and that character is a letter. A refused guess must change nothing.',
);
export const REPEAT_PLAYED = mistake(
  'repeat-played',
  'A repeated letter is not refused for free',
  'Every accepted letter must be remembered, whether or not it is in the word. A refused guess must change nothing.',
);
export const ENDS_EARLY = mistake('ends-early', 'The game ends before it is won or lost');
export const WIN_MISSED = mistake('win-missed', 'The game goes on after the last letter is found');
export const LOSS_MISSED = mistake('loss-missed', 'The game goes on with no misses left');
export const WIN_SCORE_WRONG = mistake(
  'win-score-wrong',
  'A win does not score 10 plus the misses left',
);
export const LOSS_SCORE_WRONG = mistake('loss-score-wrong', 'A loss does not score 0');
export const WORD_UNSHOWN = mistake('word-not-shown', 'The word is not shown after a loss');
export const NO_SECOND_GAME = mistake('no-second-game', 'The player cannot play again');
export const OLD_SETTINGS = mistake('old-settings', 'The next game does not ask for new settings');
export const NOT_AFRESH = mistake(
  'not-afresh',
  'The next game does not start afresh',
  'The settings, the word, the guessed letters and the score belong to one game. The whole word list is needed by every game.',
);
export const CANNOT_STOP = mistake('cannot-stop', 'The answer no starts another game');

/** What should have happened. */
export const EXPECTED = {
  asks: {
    length: 'The first setting to ask for is the length of the word.',
    misses: 'After the length, the program should ask how many misses are allowed.',
  },
  askedAgain: (typed: string, { min, max }: Range) =>
    typed === ''
      ? `An empty line is not a whole number from ${min} to ${max}, so the question should come again.`
      : `\`${typed}\` is not a whole number from ${min} to ${max}, so the question should come again.`,
  accepted: (typed: string, { min, max }: Range) =>
    `\`${typed}\` is a whole number from ${min} to ${max}, so it should be accepted.`,
  sameGame: 'The game should start as it does when the good answer is the first one.',
  blanks: (length: number, mask: string) =>
    `The length chosen was ${length}, so the player should see \`${mask}\`.`,
  fromFile: (word: string) =>
    `The word should be read from \`lowerwords.txt\`. The file for this game did not have \`${word}\`.`,
  random: (count: number) =>
    `The word should be picked at random. The file for these games had ${count} words of this length, and every game had the same one.`,
  missingLength: (length: number) =>
    `The word list has no word of ${length} letters, so the program should ask for another length.`,
  hidden: (word: string) => `\`${word}\` should stay hidden until the game is over.`,
  asksForLetter: 'The program should now ask for a letter.',
  mask: (mask: string) => `The player should now see \`${mask}\`.`,
  guesses: (letters: readonly string[]) =>
    `The player should now see the guessed letters in this order: \`${letters.join(' ')}\`.`,
  missesLeft: (count: number) =>
    `The player should now see that the number of misses left is ${count}.`,
  refused: 'This guess should be refused, and the program should ask for a letter again.',
  unchanged:
    'The refused guesses should have changed nothing: not the misses left, and not the guessed letters.',
  capital: (capital: string) =>
    `\`${capital}\` should be played as its small letter, which is in the word.`,
  goesOn: (count: number) =>
    `There are letters still to find and the number of misses left is ${count}, so the game should go on.`,
  won: 'Every letter has been found, so the game should end.',
  lost: (count: number) =>
    `The number of misses allowed was ${count}, so the game should end here.`,
  winScore: (left: number, score: number) =>
    `The number of misses left is ${left}, so the player should be shown a score of ${score}.`,
  lossScore: 'The game is lost, so the player should be shown a score of 0.',
  word: (word: string) => `The player should be told that the word was \`${word}\`.`,
  again: 'After a game, the player should be able to start another.',
  newSettings: 'The next game should ask for its own word length, and then for its misses.',
  stops: 'When the player does not want to play again, the program should end.',
};
