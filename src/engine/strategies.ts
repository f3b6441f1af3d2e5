import { letterChances } from './candidates.ts';

/** English letters, commonest first. */
export const LETTER_ORDER = 'etaoinshrdlcumwfgypbvkjxqz';

/** Picks the next letter. It sees the words that still fit, and never the secret. */
export type Strategy = (
  candidates: readonly string[],
  guessedLetters: readonly string[],
  alphabet: readonly string[],
) => string;

function lettersToTry(guessedLetters: readonly string[], alphabet: readonly string[]): string[] {
  const order = new Set([...LETTER_ORDER, ...alphabet]);
  return [...order].filter((letter) => !guessedLetters.includes(letter));
}

/** The next letter in the fixed order, whatever the word looks like. */
export function fixedOrderLetter(
  _candidates: readonly string[],
  guessedLetters: readonly string[],
  alphabet: readonly string[],
): string {
  return lettersToTry(guessedLetters, alphabet)[0] ?? '';
}

/** The letter that is in the most candidates. Ties go to the earlier letter in the fixed order. */
export function bestLetter(
  candidates: readonly string[],
  guessedLetters: readonly string[],
  alphabet: readonly string[],
): string {
  const chances = letterChances(candidates, guessedLetters);
  let best = { letter: '', chance: -1 };
  for (const letter of lettersToTry(guessedLetters, alphabet)) {
    const chance = chances.get(letter) ?? 0;
    if (chance > best.chance) best = { letter, chance };
  }
  return best.letter;
}
