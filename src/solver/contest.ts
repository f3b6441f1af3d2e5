import type { StrategyResult } from '../charts/solver-figures.ts';
import { count } from '../dialogue/wording.ts';
import { dealWords } from '../engine/choose.ts';
import { alphabetOf } from '../engine/letters.ts';
import { measureStrategy } from '../engine/positions.ts';
import { seededRandom } from '../engine/random.ts';
import { bestLetter, fixedOrderLetter, LETTER_ORDER } from '../engine/strategies.ts';

/** Python plays this many in well under a minute. */
export const MOST_CONTEST_WORDS = 6000;

/** The words and the odds that every strategy is measured on. */
export interface Contest {
  readonly words: readonly string[];
  readonly missesAllowed: number;
  /** Says so when the words are only part of the list. */
  readonly description: string;
}

export function contestFor(list: readonly string[], missesAllowed: number): Contest {
  // The lesson's strategy picks from LETTER_ORDER, so it could never finish any other word.
  const spellable = list.filter((word) => alphabetOf([word]).length === LETTER_ORDER.length);
  const isSample = spellable.length > MOST_CONTEST_WORDS;
  const words = isSample ? dealWords(spellable, MOST_CONTEST_WORDS, seededRandom(0)) : spellable;
  const which =
    words.length === list.length
      ? `all ${count(list.length, 'word')} of the list`
      : `the same sample of ${count(words.length, 'word')} from the list’s ${list.length.toLocaleString('en')}, all spelt with a to z`;
  const misses = count(missesAllowed, 'attempt');
  return { words, missesAllowed, description: `Each strategy plays ${which}, with ${misses}.` };
}

export function engineResults({ words, missesAllowed }: Contest): StrategyResult[] {
  const strategies = { 'Fixed order': fixedOrderLetter, 'Likeliest letter': bestLetter };
  return Object.entries(strategies).map(([name, strategy]) => ({
    name,
    tallies: measureStrategy(strategy, words, missesAllowed),
  }));
}
