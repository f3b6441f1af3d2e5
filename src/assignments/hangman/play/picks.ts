// Reads the secret from what Python saw `choose_word` return.
import { distinctLetters, isLetter, normalise } from '../../../engine/letters.ts';
import type { Json, Returned, RunResult } from '../../../python/protocol.ts';

// Rare letters first. y, n and q come last, since a question may take them as commands.
const MISS_ORDER = 'zxjkvwfbgmcudlrhpsioateynq';

const ODDITIES = [/\p{Lu}/u, /\P{L}/u, /(?![A-Za-z])\p{L}/u];

/** The word in a value, be it the word alone or a pair in either order. */
export function wordIn(value: Json): string | null {
  const word = (Array.isArray(value) ? value : [value]).find((item) => typeof item === 'string');
  return word !== undefined && [...word].some(isLetter) ? word : null;
}

/** The word as the engine plays it: its letters alone, made small. */
export function lettersOnly(word: string): string {
  return [...normalise(word)].filter(isLetter).join('');
}

/** Has a capital, a sign or an accent. */
export function isOdd(word: string): boolean {
  return ODDITIES.some((oddity) => oddity.test(word));
}

/** Words of one kind stand or fall together. */
export function kindOf(word: string): string {
  return [...ODDITIES, /\p{Ll}/u, / /].map((pattern) => pattern.test(word)).join();
}

/** The word's letters, a doubled one first. */
export function hitsFor(word: string): string[] {
  const isDoubled = (letter: string): number =>
    Number(word.indexOf(letter) !== word.lastIndexOf(letter));
  return distinctLetters(word).sort((a, b) => isDoubled(b) - isDoubled(a));
}

export function missesFor(word: string): string[] {
  return [...MISS_ORDER].filter((letter) => !word.includes(letter));
}

/** The pick that gave the game its word, among those made before this many events. */
export function pickBefore(result: RunResult, eventCount: number): Returned | undefined {
  const picks = result.returns.filter(
    (pick) => pick.eventCount <= eventCount && wordIn(pick.value.json) !== null,
  );
  return (
    picks.findLast(({ name }) => name === 'choose_word') ??
    picks.find(({ value: { json } }) => typeof json === 'string' && /^\p{L}+$/u.test(json))
  );
}

/** How many events had happened when `choose_word` was next called, after this many. */
export function restartAfter(result: RunResult, eventCount: number): number | undefined {
  return result.returns.find((pick) => pick.name === 'choose_word' && pick.eventCount > eventCount)
    ?.eventCount;
}
