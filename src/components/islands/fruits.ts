import { alphabetOf } from '../../engine/letters.ts';
import { startRound, type Round } from '../../engine/round.ts';

/** The skeleton's word list. */
export const FRUITS = ['apple', 'banana', 'orange', 'grape', 'kiwi'] as const;

export function fruitRound(word: string, attempts: number): Round {
  return startRound(word, attempts, alphabetOf(FRUITS));
}
