import type { Round } from '../../engine/round.ts';
import { showsMask } from './masks.ts';

/** One guess and the program's side of it, up to and including the next prompt for a guess. */
export interface Exchange {
  /** Empty for the opening. */
  readonly typed: string;
  readonly text: string;
  /** The engine's round after this guess. It is never lost: the program decides that. */
  readonly round: Round;
  /** The symbols that may stand for a hidden letter in this game. */
  readonly blanks: readonly string[];
  /** Where the exchange starts and ends among the run's events. */
  readonly from: number;
  readonly to: number;
}

/** Stands in for the word of a game whose word was not seen. */
export const UNSEEN_WORD = 'unseen';

export function hasRightMask({ text, round }: Exchange): boolean {
  return showsMask(text, round.word, round.guessedLetters);
}
