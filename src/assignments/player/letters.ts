// Which word to play, and which letters to type at it.
import { distinctLetters, isLetter, normalise } from '../../engine/letters.ts';

// Rare letters first. y, n and q come last, since a question may take them as commands.
const MISS_ORDER = 'zxjkvwfbgmcudlrhpsioateynq';

const ODDITIES = [/\p{Lu}/u, /\P{L}/u, /(?![A-Za-z])\p{L}/u];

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

export function hasDoubledLetter(word: string): boolean {
  return distinctLetters(word).length < [...word].length;
}

/** Ranks a word by its merits. Each counts for more than all those after it. */
export function rankOf(merits: readonly boolean[]): number {
  return merits.reduce((sum, isMet) => sum * 2 + Number(isMet), 0);
}
