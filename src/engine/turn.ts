import { isWord, lengthOf, normalise, validateGuess } from './letters.ts';
import type { Outcome, Status } from './round.ts';

export const WORD_GUESSES_ALLOWED = 3;

// Longer than any real word: a stuck key or a stray paste.
const LONGEST_WORD_GUESS = 64;

// Such as the full stop that a phone adds by itself.
const PUNCTUATION_ROUND_A_WORD = /^\p{P}{1,3}|\p{P}{1,3}$/gu;

/** One player's go at one word in School Supplies. */
export interface Turn {
  readonly word: string;
  readonly alphabet: readonly string[];
  readonly guessedLetters: readonly string[];
  readonly guessedWords: readonly string[];
  /** Each accepted letter earns one try at the word, which is not saved up. */
  readonly hasEarnedWordGuess: boolean;
  readonly isByComputer?: boolean;
}

type WordRefusal = 'letter-first' | 'not-a-word' | 'already-tried';
export type WordOutcome = 'right-word' | 'wrong-word' | 'already-over' | WordRefusal;

export interface TurnMove<Result extends Outcome | WordOutcome> {
  readonly turn: Turn;
  readonly outcome: Result;
  /** The guess as it was read: trimmed and in small letters. */
  readonly guess: string;
}

export function startTurn(word: string, alphabet: readonly string[]): Turn {
  return { word, alphabet, guessedLetters: [], guessedWords: [], hasEarnedWordGuess: false };
}

export function wrongWords(turn: Turn): string[] {
  return turn.guessedWords.filter((word) => word !== turn.word);
}

export function wordGuessesLeft(turn: Turn): number {
  return WORD_GUESSES_ALLOWED - wrongWords(turn).length;
}

export function turnStatus(turn: Turn): Status {
  if (turn.guessedWords.includes(turn.word)) return 'won';
  return wordGuessesLeft(turn) === 0 ? 'lost' : 'playing';
}

export function hasLettersLeft(turn: Turn): boolean {
  return turn.guessedLetters.length < turn.alphabet.length;
}

export function mayGuessWord(turn: Turn): boolean {
  return turnStatus(turn) === 'playing' && (turn.hasEarnedWordGuess || !hasLettersLeft(turn));
}

export function tryLetter(turn: Turn, typed: string): TurnMove<Outcome> {
  const guess = normalise(typed);
  if (turnStatus(turn) !== 'playing') return { turn, guess, outcome: 'already-over' };

  const refusal = validateGuess(guess, turn.guessedLetters, turn.alphabet);
  if (refusal) return { turn, guess, outcome: refusal };

  const guessedLetters = [...turn.guessedLetters, guess];
  const outcome = turn.word.includes(guess) ? 'hit' : 'miss';
  return { turn: { ...turn, guessedLetters, hasEarnedWordGuess: true }, guess, outcome };
}

function validateWord(guess: string, turn: Turn): WordRefusal | null {
  if (!mayGuessWord(turn)) return 'letter-first';
  if (guess === turn.word) return null;
  if (lengthOf(guess) > LONGEST_WORD_GUESS || !isWord(guess)) return 'not-a-word';
  return turn.guessedWords.includes(guess) ? 'already-tried' : null;
}

export function tryWord(turn: Turn, typed: string): TurnMove<WordOutcome> {
  const guess = normalise(typed).replace(PUNCTUATION_ROUND_A_WORD, '').trim();
  if (turnStatus(turn) !== 'playing') return { turn, guess, outcome: 'already-over' };

  const refusal = validateWord(guess, turn);
  if (refusal) return { turn, guess, outcome: refusal };

  const guessedWords = [...turn.guessedWords, guess];
  const outcome = guess === turn.word ? 'right-word' : 'wrong-word';
  return { turn: { ...turn, guessedWords, hasEarnedWordGuess: false }, guess, outcome };
}

/** For where one field takes both letters and words. */
export function isTryAtWord(typed: string): boolean {
  return lengthOf(normalise(typed)) > 1;
}

/** Lower is better. A lost word costs the whole alphabet, so giving up early never pays. */
export function turnScore(turn: Turn): number {
  return turnStatus(turn) === 'lost' ? turn.alphabet.length : turn.guessedLetters.length;
}
