import { normalise } from '../../../engine/letters.ts';
import { isPlayable } from '../../../words/entries.ts';
import type { WordsRead } from '../../../words/word-list.ts';
import type { Draft } from './draft.ts';

export interface FoundWord {
  readonly word: string;
  readonly isIn: boolean;
}

/** The words that were read, after any that were taken for a title, a header or a comment. */
export function foundWords({ words, report }: WordsRead, taps: Draft['taps']): FoundWord[] {
  const read = new Set(words);
  const setAside = report.dropped
    .flatMap(({ text }) => text.replace(/^[\s#(]+|[\s:)]+$/g, '').split(', '))
    .filter(isPlayable)
    .map(normalise)
    .filter((word) => !read.has(word));
  const tapped = new Map(taps);
  return [...new Set(setAside), ...words].map((word) => ({
    word,
    isIn: tapped.get(word) ?? read.has(word),
  }));
}
