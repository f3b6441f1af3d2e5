import { alphabetOf } from './letters.ts';
import { startRound, type Round } from './round.ts';
import { addRound, finishedRounds, type Sitting } from './sitting.ts';

// A prime longer than any list, so each word has its day before one comes back.
const STRIDE = 2 ** 31 - 1;

/** A calendar date, by name (`2027-01-31`) and as days since 1970. */
export interface Day {
  readonly date: string;
  readonly number: number;
}

/** The same word for everyone who has this list on this day. */
export function dealDaily(day: Day, words: readonly string[], attempts: number): Round {
  const word = words[(day.number * STRIDE) % words.length] ?? '';
  return { ...startRound(word, attempts, alphabetOf(words)), date: day.date };
}

/** Brings a sitting of daily words up to date. A past day's unfinished word is dropped. */
export function withDaily(sitting: Sitting, daily: Round): Sitting {
  if (sitting.rounds.some((round) => round.date === daily.date)) return sitting;
  return addRound({ ...sitting, rounds: finishedRounds(sitting) }, daily);
}
