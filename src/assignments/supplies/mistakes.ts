// What a student reads when the two-player game goes wrong.
import { mistake } from '../shared/mistakes.ts';

export const NO_LETTER_ASKED = mistake('never-asks', 'The program does not ask for a letter');
export const ONE_LETTER_ONLY = mistake(
  'one-letter-only',
  'The game stops after one letter',
  'The question for a letter must be inside a loop that goes on until the turn is over.',
);
export const COUNT_WRONG = mistake(
  'count-wrong',
  'The number of times that a letter occurs is wrong or missing',
  'The count must start from 0 for each guess, and go up by one for each place in the word that holds the letter.',
);
export const MISS_UNSAID = mistake(
  'miss-not-announced',
  'A letter that is not in the word gets no reply of its own',
);
export const PLACE_SHOWN = mistake(
  'place-shown',
  'The place of a letter is given away',
  'In this game a player must learn how many times a letter occurs, and nothing more.',
);
export const SECRET_SHOWN = mistake(
  'secret-printed',
  'The word is printed before the turn is over',
);
export const INVALID_PLAYED = mistake(
  'invalid-played',
  'A guess that is not one letter is not refused',
  'A guess needs two tests: it has exactly one character, and that character is a letter. After a refusal, the next thing to happen must be the question for a letter.',
);
export const REPEAT_PLAYED = mistake(
  'repeat-played',
  'A repeated letter is not refused',
  'Every accepted letter must be remembered until the turn ends, whether or not it is in the word. After a refusal, the next thing to happen must be the question for a letter.',
);
export const REFUSAL_UNSAID = mistake('refusal-unsaid', 'A guess is refused without a message');
export const LETTER_REFUSED = mistake('letter-refused', 'A new letter is refused');
export const NO_OFFER = mistake(
  'no-offer',
  'A letter is not followed by the offer to guess the word',
  'The offer must come after every accepted letter, whether or not it is in the word.',
);
export const YES_IGNORED = mistake(
  'yes-ignored',
  'The answer yes does not lead to a guess at the word',
);
export const ONLY_YES = mistake(
  'only-yes',
  'An answer other than yes does not count as no',
  'One test is enough: whether the answer is equal to `yes`.',
);
export const RIGHT_WORD_IGNORED = mistake(
  'right-word-ignored',
  'The right word is treated like a wrong one',
);
export const WORD_STAYS = mistake('word-stays', 'A word is still in play after it was guessed');
export const WRONG_WORD_WINS = mistake(
  'wrong-word-wins',
  'A wrong word is accepted',
  'The guess must be equal to the whole of the secret word.',
);
export const WRONG_WORD_UNSAID = mistake('wrong-word-unsaid', 'A wrong word gets no reply');
export const NOT_BACK_TO_LETTERS = mistake(
  'not-back-to-letters',
  'A wrong word is not followed by the question for a letter',
);
export const TURN_ENDS_EARLY = mistake(
  'turn-ends-early',
  'The turn ends before the third wrong word',
  'Only a wrong word may use up a try, and each must use up exactly one.',
);
export const TURN_GOES_ON = mistake('turn-goes-on', 'The turn goes on after the third wrong word');
export const SCORE_WRONG = mistake(
  'score-wrong',
  'The score is not the number of letter guesses',
  'Every accepted letter must add one, whether or not it is in the word. Nothing else may add to the score.',
);
export const REFUSAL_COUNTED = mistake(
  'refusal-costs',
  'A refused guess adds to the score',
  'A guess must count only after it has passed every test.',
);
export const WORD_GUESSES_WRONG = mistake(
  'word-guesses-wrong',
  'The number of word guesses is wrong',
  'The right guess must be counted too.',
);
export const LOST_SCORE_WRONG = mistake('lost-score-wrong', 'A lost word does not score 26');
export const ONE_TURN_ONLY = mistake('one-turn-only', 'The second player gets no turn');
export const NOT_AFRESH = mistake(
  'not-afresh',
  'A turn does not start afresh',
  'The guessed letters and both counts belong to one turn, so each turn must start with none.',
);
export const WORD_REPEATED = mistake(
  'word-repeated',
  'A word comes twice in one match',
  'A word that has been played must not be picked again. One way is to shuffle the bank once and take its words in order.',
);
export const NOT_RANDOM = mistake('not-random', 'Every match starts with the same word');
export const WRONG_PLAYER = mistake(
  'wrong-player',
  'The players do not take turns',
  'The turn must pass after every word, whether it was guessed or lost.',
);
export const TOTAL_WRONG = mistake(
  'total-wrong',
  'The running total is wrong or missing',
  'Each player needs a total of their own. It must start at 0 once, and each of their scores must be added to it.',
);
export const ENDS_EARLY = mistake('ends-early', 'The match ends with words still to play');
export const NEVER_ENDS = mistake('match-goes-on', 'The match goes on after the last word');
export const END_UNSAID = mistake('end-unsaid', 'The end of the match is not announced');
export const END_TOO_SOON = mistake('end-too-soon', 'The end is announced before the last word');
export const FINAL_TOTAL_WRONG = mistake('final-total-wrong', 'A total at the end is wrong');
export const WRONG_WINNER = mistake(
  'wrong-winner',
  'The wrong player is named the winner',
  'In this game the lower total is better.',
);
export const NO_PLOT = mistake(
  'no-plot',
  'No bar plot is shown at the end',
  'With matplotlib, a plot appears when `show()` is called. Bars printed as text count too.',
);
export const BARS_WRONG = mistake('bars-wrong', 'The bars are not the scores');

export const WORD_GUESSES_UNSAID = 'This game does not say how many word guesses a word took.';

const listed = (numbers: readonly number[]): string => numbers.join(', ');

/** What should have happened. */
export const EXPECTED = {
  asks: 'The program should ask the player for a letter.',
  asksAgain: 'The program should go on to ask for another letter.',
  count: (letter: string, count: number) =>
    `The reply should give ${count} as the number of times that \`${letter}\` occurs.`,
  miss: (letter: string) => `The reply should say that \`${letter}\` is not in the word.`,
  noPlace: (letter: string) => `The reply should not show where \`${letter}\` is in the word.`,
  hidden: (word: string) => `\`${word}\` should stay hidden until the turn is over.`,
  refused: 'The program should say that it cannot take this guess, and ask for a letter again.',
  accepted: (letter: string) =>
    `\`${letter}\` has not been guessed in this turn, so it should be accepted.`,
  capital: (capital: string) => `\`${capital}\` should get the same reply as its small letter.`,
  offer: 'The program should now ask whether the player wants to guess the word.',
  yes: 'The program should now ask for the word.',
  no: 'This answer is not `yes`, so the program should ask for another letter.',
  right: (word: string) => `\`${word}\` is the word, so the player should be congratulated.`,
  newWord: (word: string) =>
    `The turn should have ended when \`${word}\` was first guessed, and that word should not come again.`,
  wrong: (guess: string) =>
    `The program should say that \`${guess}\` is wrong, and ask for a letter.`,
  stillPlaying: (word: string) =>
    `The player has had fewer than three wrong words in this turn, so \`${word}\` should still win it.`,
  lost: (word: string) =>
    `The third wrong word should have ended the turn, so \`${word}\` should no longer win it.`,
  score: (score: number) =>
    `The player should be shown a score of ${score}, which is the number of accepted letters in this turn.`,
  wordGuesses: (count: number) =>
    `The player should be told that the number of word guesses in this turn was ${count}.`,
  lostScore: (score: number) =>
    `After the third wrong word, the player should be shown a score of ${score}.`,
  turnOf: (player: number) => `It should now be Player ${player}'s turn.`,
  unplayed: (word: string) =>
    `\`${word}\` was played in an earlier turn, so this turn should have had another word.`,
  random: (word: string) =>
    `The words should come in a random order, but every match started with \`${word}\`.`,
  total: (player: number, scores: readonly number[], total: number) =>
    `Player ${player}'s scores so far are ${listed(scores)}, so a total of ${total} should be shown.`,
  turnCount: (wanted: number, played: number) =>
    `A match should have ${wanted} turns, and this was turn ${played}.`,
  notOver:
    'There are words still to play, so the program should not yet say that the game is over.',
  end: 'After the last word, the program should say that the game is over.',
  totals: (first: number, second: number) =>
    `Player 1's total is ${first} and Player 2's is ${second}.`,
  bars: (first: readonly number[], second: readonly number[]) =>
    `There should be a bar for each score: ${listed(first)} for Player 1, and ${listed(second)} for Player 2.`,
};
