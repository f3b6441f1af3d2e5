// What a student reads when the two-player game goes wrong.
import type { Mistake, MistakeKind } from '../../checker/finding.ts';

type Counted = Mistake<{ wanted: number }>;
/** Something of Player 1's, and then of Player 2's. */
type OfBoth<Each> = Mistake<{ wanted: readonly [Each, Each] }>;

export const NO_LETTER_ASKED: Mistake = {
  id: 'never-asks',
  title: 'The program does not ask for a letter',
  expected: 'The program should ask the player for a letter.',
};
export const ONE_LETTER_ONLY: Mistake = {
  id: 'one-letter-only',
  title: 'The game stops after one letter',
  expected: 'The program should ask for another letter.',
  cause: 'The question for a letter must be inside a loop that repeats until the turn is over.',
};
export const COUNT_WRONG: Counted = {
  id: 'count-wrong',
  title: 'The count of a letter is wrong or missing',
  expected: ({ wanted, guess }) =>
    `The reply should give ${wanted} as the number of times that \`${guess}\` occurs.`,
  cause:
    'The count must start from 0 for each guess, and go up by one for each place in the word that holds the letter.',
};
export const MISS_UNSAID: Mistake = {
  id: 'miss-not-announced',
  lacks: 'output',
  title: 'A letter that is not in the word gets no message of its own',
  expected: ({ guess }) => `The reply should say that \`${guess}\` is not in the word.`,
};
export const PLACE_SHOWN: Mistake<{ letter: string }> = {
  id: 'place-shown',
  isSurplus: true,
  title: 'The game shows where a letter is',
  expected: ({ letter }) => `The reply should not show where \`${letter}\` is in the word.`,
  cause: 'In this game a player must learn how many times a letter occurs, and nothing more.',
};
export const LETTER_REFUSED: Mistake<{ letter: string }> = {
  id: 'letter-refused',
  title: 'A new letter is refused',
  expected: ({ letter }) =>
    `\`${letter}\` has not been guessed in this turn, so it should be accepted.`,
};

export const NO_OFFER: Mistake = {
  id: 'no-offer',
  title: 'After a letter, the game does not offer a guess at the word',
  expected: 'The program should now ask whether the player wants to guess the word.',
  cause: 'Ask this question after every hit and every miss.',
};
export const YES_IGNORED: Mistake = {
  id: 'yes-ignored',
  title: 'After `yes`, the game does not ask for the word',
  expected: 'The program should now ask for the word.',
};
export const ONLY_YES: Mistake = {
  id: 'only-yes',
  title: 'An answer that is not `yes` should mean no',
  expected: 'This answer is not `yes`, so the program should ask for another letter.',
  cause: 'One test is enough: whether the answer is equal to `yes`.',
};
export const RIGHT_WORD_IGNORED: Mistake = {
  id: 'right-word-ignored',
  title: 'The right word is treated like a wrong one',
  expected: ({ word }) => `\`${word}\` is the word, so the player should be congratulated.`,
};
export const WORD_STAYS: Mistake = {
  id: 'word-stays',
  title: 'A word can still be guessed after it was found',
  expected: ({ word }) =>
    `The turn should have ended when \`${word}\` was first guessed, and that word should not come again.`,
};
export const WRONG_WORD_UNSAID: Mistake = {
  id: 'wrong-word-unsaid',
  lacks: 'output',
  title: 'A wrong word gets no message',
  expected: ({ guess }) =>
    `The program should say that \`${guess}\` is wrong, and ask for a letter.`,
};
export const WRONG_WORD_WINS: Mistake = {
  id: 'wrong-word-wins',
  title: 'A wrong word is accepted',
  expected: WRONG_WORD_UNSAID.expected,
  cause: 'The guess must be equal to the whole of the secret word.',
};
export const NOT_BACK_TO_LETTERS: Mistake = {
  id: 'not-back-to-letters',
  title: 'After a wrong word, the game does not ask for a letter',
  expected: WRONG_WORD_UNSAID.expected,
};
export const TURN_ENDS_EARLY: Mistake = {
  id: 'turn-ends-early',
  title: 'The turn ends before the third wrong word',
  expected: ({ word }) =>
    `The player has had fewer than three wrong words in this turn, so \`${word}\` should still win it.`,
  cause: 'Each wrong word costs exactly one try. Nothing else costs a try.',
};
export const TURN_GOES_ON: Mistake = {
  id: 'turn-goes-on',
  title: 'The turn continues after the third wrong word',
  expected: ({ word }) =>
    `The third wrong word should have ended the turn, so \`${word}\` should no longer win it.`,
};

export const SCORE_WRONG: Counted = {
  id: 'score-wrong',
  title: 'The score is not the number of letter guesses',
  expected: ({ wanted }) =>
    `The player should be shown a score of ${wanted}, which is the number of accepted letters in this turn.`,
  cause: 'Every hit and every miss must add one. Nothing else may add to the score.',
};
export const REFUSAL_COUNTED: Counted = {
  id: 'refusal-costs',
  title: 'A refused guess adds to the score',
  expected: SCORE_WRONG.expected,
  cause: 'A guess must count only after it has passed every test.',
};
export const WORD_GUESSES_WRONG: Counted = {
  id: 'word-guesses-wrong',
  title: 'The number of word guesses is wrong',
  expected: ({ wanted }) =>
    `The player should be told that the number of word guesses in this turn was ${wanted}.`,
  cause: 'The right guess must be counted too.',
};
export const LOST_SCORE_WRONG: Counted = {
  id: 'lost-score-wrong',
  title: 'A lost word does not score the size of the alphabet',
  expected: ({ wanted }) =>
    `After the third wrong word, the player should be shown a score of ${wanted}.`,
};

export const WRONG_PLAYER: Mistake<{ player: number }> = {
  id: 'wrong-player',
  title: 'The players do not take turns',
  expected: ({ player }) => `It should now be Player ${player}'s turn.`,
  cause: 'The player must change after every word, both after a win and after a loss.',
};
export const ONE_TURN_ONLY: Mistake = {
  id: 'one-turn-only',
  title: 'The second player gets no turn',
  expected: "It should now be Player 2's turn.",
};
export const NOT_AFRESH: MistakeKind = {
  id: 'not-afresh',
  title: 'A turn keeps values from an earlier turn',
  cause:
    'The guessed letters and both counts belong to one turn, so each turn must start with none.',
};
export const WORD_REPEATED: Mistake = {
  id: 'word-repeated',
  title: 'A word comes twice in one match',
  expected: ({ word }) =>
    `\`${word}\` was played in an earlier turn, so this turn should have had another word.`,
  cause:
    'A word that has been played must not be picked again. One way is to shuffle the bank once and take its words in order.',
};
export const NOT_RANDOM: Mistake = {
  id: 'not-random',
  title: 'Every match starts with the same word',
  expected: ({ word }) =>
    `The words should come in a random order, but every match started with \`${word}\`.`,
};
export const TOTAL_WRONG: Mistake<{ wanted: number; player: number; scores: readonly number[] }> = {
  id: 'total-wrong',
  title: 'A player’s total is wrong or missing',
  expected: ({ wanted, player, scores }) =>
    `Player ${player}'s scores so far are ${scores.join(', ')}, so a total of ${wanted} should be shown.`,
  cause:
    'Each player needs a total of their own. It must start at 0 once, and each of their scores must be added to it.',
};

export const ENDS_EARLY: Mistake<{ wanted: number; got: number }> = {
  id: 'ends-early',
  title: 'The match ends with words still to play',
  expected: ({ wanted, got }) => `A match should have ${wanted} turns, and this was turn ${got}.`,
};
export const NEVER_ENDS: typeof ENDS_EARLY = {
  id: 'match-goes-on',
  title: 'The match continues after the last word',
  expected: ENDS_EARLY.expected,
};
export const END_UNSAID: Mistake = {
  id: 'end-unsaid',
  lacks: 'output',
  title: 'The end of the match gets no message',
  expected: 'After the last word, the program should say that the game is over.',
};
export const END_TOO_SOON: Mistake = {
  id: 'end-too-soon',
  title: 'The game says that it is over before the last word',
  expected:
    'There are words still to play, so the program should not yet say that the game is over.',
};
export const FINAL_TOTAL_WRONG: OfBoth<number> = {
  id: 'final-total-wrong',
  title: 'A total at the end is wrong',
  expected: ({ wanted: [first, second] }) =>
    `Player 1's total is ${first} and Player 2's is ${second}.`,
};
export const WRONG_WINNER: OfBoth<number> = {
  id: 'wrong-winner',
  title: 'The wrong player is named the winner',
  expected: FINAL_TOTAL_WRONG.expected,
  cause: 'In this game the lower total is better.',
};
export const BARS_WRONG: OfBoth<number[]> = {
  id: 'bars-wrong',
  title: 'The bars are not the scores',
  expected: ({ wanted: [first, second] }) =>
    `There should be a bar for each score: ${first.join(', ')} for Player 1, and ${second.join(', ')} for Player 2.`,
};
export const BARS_HIDDEN: Mistake = {
  id: 'bars-hidden',
  title: 'Some bars are hidden behind others',
  expected: "Every bar should be visible, with the two players' bars for a round side by side.",
  cause:
    'Bars that are drawn at the same place cover one another, so each needs a place of its own.',
};
export const NO_PLOT: OfBoth<number[]> = {
  id: 'no-plot',
  lacks: 'output',
  title: 'No bar plot is shown at the end',
  expected: BARS_WRONG.expected,
  cause: 'With matplotlib, a plot appears when `show()` is called. Bars printed as text count too.',
};

export const WORD_GUESSES_UNSAID = 'This game does not say how many word guesses a word took.';
