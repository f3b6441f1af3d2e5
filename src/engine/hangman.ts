import { alphabetOf } from './letters.ts';
import { missesLeft, startRound, statusOf, type Round } from './round.ts';
import { nextWord, type Sitting } from './sitting.ts';

/** The sitting's next word, ready to play. */
export function dealHangman(sitting: Sitting, words: readonly string[], attempts: number): Round {
  return startRound(nextWord(sitting, words), attempts, alphabetOf(words));
}

/** A win scores the attempts left. */
export function hangmanScore(round: Round): number {
  return statusOf(round) === 'won' ? missesLeft(round) : 0;
}
