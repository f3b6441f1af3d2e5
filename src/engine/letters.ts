const ENGLISH_LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** Why a guess was turned down. A refused guess costs nothing. */
export type Refusal = 'not-one-character' | 'not-a-letter' | 'not-in-alphabet' | 'already-guessed';

/** Puts typed text in the form that words are kept in: trimmed, in small letters, composed. */
export function normalise(text: string): string {
  // Left to itself, a Turkish İ lower-cases to two characters.
  return text.trim().normalize('NFC').replaceAll('İ', 'i').toLowerCase().normalize('NFC');
}

/** Marks count, because scripts such as Devanagari and Thai write their vowels with them. */
export function isLetter(character: string): boolean {
  return /^[\p{L}\p{M}]$/u.test(character);
}

/** A playable word is two or more letters of any alphabet. */
export function isWord(text: string): boolean {
  return /^\p{L}[\p{L}\p{M}]+$/u.test(text);
}

/** Counts letters, where `word.length` would count some of them twice. */
export function lengthOf(word: string): number {
  return [...word].length;
}

/** Each letter of the word once, in order of first appearance. */
export function distinctLetters(word: string): string[] {
  const letters: string[] = [];
  for (const letter of word) {
    if (!letters.includes(letter)) letters.push(letter);
  }
  return letters;
}

/** How many times the letter occurs in the word. */
export function countLetter(word: string, letter: string): number {
  let count = 0;
  for (const place of word) {
    if (place === letter) count += 1;
  }
  return count;
}

/** a to z, then any other letter that the words use. */
export function alphabetOf(words: readonly string[]): string[] {
  const others = new Set<string>();
  for (const word of words) {
    for (const letter of word) {
      if (!ENGLISH_LETTERS.includes(letter)) others.add(letter);
    }
  }
  return [...ENGLISH_LETTERS, ...[...others].sort()];
}

/** The first test that a normalised guess fails, or null when it may be played. */
export function validateGuess(
  guess: string,
  guessedLetters: readonly string[],
  alphabet: readonly string[],
): Refusal | null {
  if (lengthOf(guess) !== 1) return 'not-one-character';
  if (!isLetter(guess)) return 'not-a-letter';
  if (!alphabet.includes(guess)) return 'not-in-alphabet';
  if (guessedLetters.includes(guess)) return 'already-guessed';
  return null;
}
