import { distinctLetters } from './letters.ts';
import { displayWord, type Round } from './round.ts';

/** No word holds an underscore, so a pattern reads one way only. */
const PATTERN_BLANK = '_';

/** What a player sees of the word, such as `_pp__`. */
export function patternOf(word: string, guessedLetters: readonly string[]): string {
  return displayWord(word, guessedLetters, PATTERN_BLANK);
}

/** A word fits when the same guesses would have left it looking the same. */
export function matchingWords(
  words: readonly string[],
  pattern: string,
  guessedLetters: readonly string[],
): string[] {
  return words.filter((word) => patternOf(word, guessedLetters) === pattern);
}

/** The words that still fit everything the player has seen of the round. */
export function candidatesFor(round: Round, words: readonly string[]): string[] {
  return matchingWords(words, patternOf(round.word, round.guessedLetters), round.guessedLetters);
}

/** For each letter not yet guessed, the share of the candidates that hold it. Zeros are left out. */
export function letterChances(
  candidates: readonly string[],
  guessedLetters: readonly string[],
): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of candidates) {
    for (const letter of distinctLetters(word)) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  }
  for (const letter of guessedLetters) counts.delete(letter);
  return new Map([...counts].map(([letter, count]) => [letter, count / candidates.length]));
}

/** Sorts words into families that look alike after these guesses, keyed by their pattern. */
export function familiesOf(
  words: readonly string[],
  guessedLetters: readonly string[],
): Map<string, string[]> {
  const families = new Map<string, string[]>();
  for (const word of words) {
    const pattern = patternOf(word, guessedLetters);
    const family = families.get(pattern);
    if (family) family.push(word);
    else families.set(pattern, [word]);
  }
  return families;
}
