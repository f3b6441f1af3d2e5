import { chooseWord, freshWords } from './choose.ts';
import { seededRandom } from './random.ts';
import { statusOf, type Round } from './round.ts';

/** Every round of one player's visit, oldest first. The seed decides the words. */
export interface Sitting {
  readonly seed: number;
  readonly rounds: readonly Round[];
}

export function startSitting(seed: number): Sitting {
  return { seed, rounds: [] };
}

export function nextWord(sitting: Sitting, words: readonly string[]): string {
  const playedWords = sitting.rounds.map((round) => round.word);
  const random = seededRandom(sitting.seed, playedWords.length);
  return chooseWord(freshWords(words, playedWords), random);
}

export function addRound(sitting: Sitting, round: Round): Sitting {
  return { ...sitting, rounds: [...sitting.rounds, round] };
}

/** Records a move by replacing the newest round. */
export function updateRound(sitting: Sitting, round: Round): Sitting {
  return { ...sitting, rounds: [...sitting.rounds.slice(0, -1), round] };
}

export function finishedRounds(sitting: Sitting): Round[] {
  return sitting.rounds.filter((round) => statusOf(round) !== 'playing');
}
