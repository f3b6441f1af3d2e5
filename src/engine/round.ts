import { distinctLetters, normalise, validateGuess, type Refusal } from './letters.ts';

/** One word of Hangman or Secret Word Reveal. Its state is worked out from the first four. */
export interface Round {
  readonly word: string;
  readonly alphabet: readonly string[];
  readonly missesAllowed: number;
  readonly guessedLetters: readonly string[];
  /** How many guesses had been made when the player last asked for a hint. */
  readonly hintedAfter?: number;
  /** Set on the word of a date, such as `2027-01-31`. */
  readonly date?: string;
}

export type Status = 'playing' | 'won' | 'lost';
export type Outcome = 'hit' | 'miss' | 'already-over' | Refusal;

export interface Move {
  readonly round: Round;
  readonly outcome: Outcome;
  /** The guess as it was read: trimmed and in small letters. */
  readonly guess: string;
}

/** Throws when the round could never be won or never be lost fairly. */
export function startRound(
  word: string,
  missesAllowed: number,
  alphabet: readonly string[],
): Round {
  if (!Number.isInteger(missesAllowed) || missesAllowed < 1) {
    throw new RangeError(`Misses allowed must be a whole number from 1 up, not ${missesAllowed}.`);
  }
  if (word === '' || distinctLetters(word).some((letter) => !alphabet.includes(letter))) {
    throw new RangeError(`The word ${JSON.stringify(word)} cannot be spelt with this alphabet.`);
  }
  return { word, alphabet, missesAllowed, guessedLetters: [] };
}

/** The word with a blank in place of each letter that has not been guessed. */
export function displayWord(word: string, guessedLetters: readonly string[], blank = '-'): string {
  let shown = '';
  for (const letter of word) {
    shown += guessedLetters.includes(letter) ? letter : blank;
  }
  return shown;
}

/** What the player can see of each place in the word: its letter, or null for a blank. */
export function placesOf(word: string, guessedLetters: readonly string[]): (string | null)[] {
  return [...word].map((letter) => (guessedLetters.includes(letter) ? letter : null));
}

type Guessing = Pick<Round, 'word' | 'guessedLetters'>;

export function correctLetters(round: Guessing): string[] {
  return round.guessedLetters.filter((letter) => round.word.includes(letter));
}

export function missedLetters(round: Guessing): string[] {
  return round.guessedLetters.filter((letter) => !round.word.includes(letter));
}

export function missesLeft(round: Round): number {
  return round.missesAllowed - missedLetters(round).length;
}

export function statusOf(round: Round): Status {
  const wordLetters = distinctLetters(round.word);
  if (correctLetters(round).length === wordLetters.length) return 'won';
  if (missesLeft(round) === 0) return 'lost';
  return 'playing';
}

/** Plays whatever was typed. A refused guess hands back the same round. */
export function guessLetter(round: Round, typed: string): Move {
  const guess = normalise(typed);
  if (statusOf(round) !== 'playing') return { round, guess, outcome: 'already-over' };

  const refusal = validateGuess(guess, round.guessedLetters, round.alphabet);
  if (refusal) return { round, guess, outcome: refusal };

  const guessedLetters = [...round.guessedLetters, guess];
  const outcome = round.word.includes(guess) ? 'hit' : 'miss';
  return { round: { ...round, guessedLetters }, guess, outcome };
}

/** The game loop: one move for each typed line, until the round ends or the lines run out. */
export function playGuesses(start: Round, typedLines: readonly string[]): Move[] {
  const moves: Move[] = [];
  let round = start;
  for (const typed of typedLines) {
    if (statusOf(round) !== 'playing') break;
    const move = guessLetter(round, typed);
    moves.push(move);
    round = move.round;
  }
  return moves;
}
