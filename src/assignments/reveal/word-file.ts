// Reveal is checked on a few of the course's words. With one word of each length the secret is
// known, and the program reads its file in no time.
import { distinctLetters, lengthOf, normalise } from '../../engine/letters.ts';
import type { Files } from '../../python/protocol.ts';
import { WORD_FILE } from '../../settings/settings.ts';
import { hasDoubledLetter, rankOf } from '../player/letters.ts';

const LOOKED_AT_OF_EACH_LENGTH = 100;
const KEPT_OF_EACH_LENGTH = 8;

/** By length, the words that show the most faults first. The last has no doubled letter, if any can. */
export type Shortlist = ReadonlyMap<number, readonly string[]>;

function meritOf(word: string): number {
  const letterCount = distinctLetters(word).length;
  return rankOf([
    letterCount >= 3,
    /^[a-z]+$/.test(word),
    hasDoubledLetter(word),
    letterCount >= 4,
  ]);
}

let latest: { readonly text: string; readonly shortlist: Shortlist } | undefined;

/** Remembered, since a search checks hundreds of programs against one long list. */
export function shortlistOf(text: string): Shortlist {
  if (latest?.text === text) return latest.shortlist;
  const byLength = new Map<number, { word: string; merit: number }[]>();
  for (const word of new Set(text.match(/\S+/g))) {
    const words = byLength.get(lengthOf(word)) ?? [];
    if (words.length < LOOKED_AT_OF_EACH_LENGTH) words.push({ word, merit: meritOf(word) });
    byLength.set(lengthOf(word), words);
  }
  const best = [...byLength].map(([length, words]) => {
    const ranked = words.sort((a, b) => b.merit - a.merit).map(({ word }) => normalise(word));
    const plain = ranked.filter((word) => !hasDoubledLetter(word)).slice(0, 1);
    return [length, [...new Set([...ranked.slice(0, KEPT_OF_EACH_LENGTH), ...plain])]] as const;
  });
  latest = { text, shortlist: new Map(best.sort(([a], [b]) => a - b)) };
  return latest.shortlist;
}

/** One word of each length. A word that the code holds may be part of a message. */
export function oneOfEach(shortlist: Shortlist, code: string): Map<number, string> {
  return new Map(
    [...shortlist].map(([length, words]) => [
      length,
      words.find((word) => !code.includes(word)) ?? words[0] ?? '',
    ]),
  );
}

export function fileOf(words: Iterable<string>): Files {
  return { [WORD_FILE]: [...words].map((word) => `${word}\n`).join('') };
}
