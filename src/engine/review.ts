import { candidatesFor, letterChances } from './candidates.ts';
import { guessLetter, statusOf, type Round } from './round.ts';
import { bestLetter } from './strategies.ts';

/** What could be known at the moment before one guess. */
export interface GuessReview {
  readonly guess: string;
  readonly isHit: boolean;
  readonly wordsFitting: number;
  readonly chance: number;
  readonly likeliest: string;
  readonly likeliestChance: number;
}

export interface Review {
  readonly guesses: readonly GuessReview[];
  /** The same word and misses, played to the end by the most-common-letter strategy. */
  readonly solverRound: Round;
}

export interface Hint {
  readonly wordsFitting: number;
  readonly letter: string;
  readonly chance: number;
}

function wordsFitting(round: Round, words: readonly string[]): string[] {
  // A saved game can outlive the list that it was dealt from.
  return candidatesFor(round, words.includes(round.word) ? words : [...words, round.word]);
}

/** Marks the round as helped. */
export function askForHint(round: Round): Round {
  return { ...round, hintedAfter: round.guessedLetters.length };
}

export function wasHelped(round: Round): boolean {
  return round.hintedAfter !== undefined;
}

/** What the solver would guess now. Null unless a hint was asked for since the last guess. */
export function hintFor(round: Round, words: readonly string[]): Hint | null {
  if (round.hintedAfter !== round.guessedLetters.length) return null;
  const candidates = wordsFitting(round, words);
  const letter = bestLetter(candidates, round.guessedLetters, round.alphabet);
  const chance = letterChances(candidates, round.guessedLetters).get(letter) ?? 0;
  return { wordsFitting: candidates.length, letter, chance };
}

function reviewGuess(round: Round, guess: string, candidates: readonly string[]): GuessReview {
  const chances = letterChances(candidates, round.guessedLetters);
  const likeliest = bestLetter(candidates, round.guessedLetters, round.alphabet);
  return {
    guess,
    isHit: guessLetter(round, guess).outcome === 'hit',
    wordsFitting: candidates.length,
    chance: chances.get(guess) ?? 0,
    likeliest,
    likeliestChance: chances.get(likeliest) ?? 0,
  };
}

/** Plays on to the end, always guessing the letter that is in the most candidates. */
export function solveRound(start: Round, words: readonly string[]): Round {
  let round = start;
  let candidates = words;
  while (statusOf(round) === 'playing') {
    candidates = candidatesFor(round, candidates);
    round = guessLetter(round, bestLetter(candidates, round.guessedLetters, round.alphabet)).round;
  }
  return round;
}

export function reviewRound(played: Round, words: readonly string[]): Review {
  const start: Round = { ...played, guessedLetters: [] };
  const pool = wordsFitting(start, words);
  const guesses = played.guessedLetters.map((guess, index) => {
    const before = { ...played, guessedLetters: played.guessedLetters.slice(0, index) };
    return reviewGuess(before, guess, candidatesFor(before, pool));
  });
  return { guesses, solverRound: solveRound(start, pool) };
}
