import { countLetter } from '../engine/letters.ts';
import {
  leaderOf,
  matchTotals,
  roundCount,
  roundOf,
  type Match,
  type Player,
} from '../engine/match.ts';
import type { Outcome } from '../engine/round.ts';
import {
  turnScore,
  turnStatus,
  type Turn,
  type TurnMove,
  type WordOutcome,
} from '../engine/turn.ts';
import { ALREADY_GUESSED, count, OUTSIDE_ALPHABET } from './wording.ts';

const INVALID_INPUT = 'Invalid input. Please guess a single letter.';
const TURN_OVER = 'This turn is over.';

/** The game's name when its words are not school supplies. */
export const TWO_PLAYERS = 'Two Players';
export const GAME_OVER = 'There are no more words left to guess, game over!';
export const NO_LETTERS_LEFT = 'No letters are left, so guess the word.';

export function roundHeading(match: Match): string {
  return `Round ${roundOf(match.turnIndex)} of ${roundCount(match)}`;
}

export function turnHeading(player: Player): string {
  return `Player ${player}'s turn`;
}

export const COMPUTERS_TURN = "The computer's turn";

export function replyToLetter({ turn, guess, outcome }: TurnMove<Outcome>): string {
  const replies: Record<Outcome, string> = {
    hit: `“${guess}” is in the word ${count(countLetter(turn.word, guess), 'time')}.`,
    miss: `“${guess}” is not in the word.`,
    'not-one-character': INVALID_INPUT,
    'not-a-letter': INVALID_INPUT,
    'not-in-alphabet': OUTSIDE_ALPHABET,
    'already-guessed': ALREADY_GUESSED,
    'already-over': TURN_OVER,
  };
  return replies[outcome];
}

/** Empty for the right word, because `turnEnding` says it all. */
export function replyToWord(outcome: WordOutcome): string {
  const replies: Record<WordOutcome, string> = {
    'right-word': '',
    'wrong-word': 'Wrong word guess.',
    'letter-first': 'Guess a single letter first. Each letter earns one try at the word.',
    'not-a-word': 'Type one word, in letters. That try was free.',
    'already-tried': 'You already tried that word. That try was free.',
    'already-over': TURN_OVER,
  };
  return replies[outcome];
}

export function turnEnding(turn: Turn, player: Player): string {
  if (turnStatus(turn) === 'lost') {
    return turn.isByComputer
      ? `The computer is out of word guesses. The word was “${turn.word}”.`
      : `Player ${player} is out of word guesses. The word was “${turn.word}”.`;
  }
  const letters = count(turn.guessedLetters.length, 'letter guess', 'letter guesses');
  const words = count(turn.guessedWords.length, 'word guess', 'word guesses');
  return turn.isByComputer
    ? `The computer guessed the word “${turn.word}” in ${letters} and ${words}.`
    : `Congratulations, Player ${player} guessed the word “${turn.word}” in ${letters} and ${words}.`;
}

export function scoreLine(match: Match, turn: Turn, player: Player): string {
  return `Player ${player} scores ${turnScore(turn)}, for a total of ${matchTotals(match)[player]}.`;
}

export function winnerLine(match: Match): string {
  const leader = leaderOf(match);
  return leader === 'tie' ? 'It is a tie!' : `Player ${leader} wins!`;
}

export function matchEnding(match: Match): string {
  const totals = matchTotals(match);
  return `Player 1: ${totals[1]}. Player 2: ${totals[2]}. ${winnerLine(match)}`;
}
