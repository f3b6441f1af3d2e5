import { isWord, normalise } from '../engine/letters.ts';

/** Longer than any real word. It also keeps each pattern's work on one entry small. */
export const LONGEST_ENTRY = 100;

const USUAL_HEADINGS = new Set(
  (
    'answer category clue count definition difficulty frequency hint id level meaning name term ' +
    'theme topic translation vocabulary categoria categoría palabra pista mot indice wort hinweis'
  ).split(' '),
);

/** Takes off the spaces and one pair of quotes, straight or curly. */
export function unquote(text: string): string {
  const trimmed = text.trim();
  if (trimmed.length > LONGEST_ENTRY) return trimmed;
  return /^(?:"(.*)"|'(.*)'|[“„«‘].*[”“»’])$/.test(trimmed) ? trimmed.slice(1, -1).trim() : trimmed;
}

export function isPlayable(text: string): boolean {
  return text.length <= LONGEST_ENTRY && isWord(normalise(text));
}

export function isCapitalised(text: string): boolean {
  return /^\p{Lu}/u.test(text);
}

/** A word that starts with no capital is never taken for a title on its looks alone. */
export function isPlainWord(text: string): boolean {
  return isPlayable(text) && !isCapitalised(text);
}

export function isWordHeading(text: string): boolean {
  return /^words?:?$/i.test(text);
}

export function isUsualHeading(text: string): boolean {
  return isWordHeading(text) || USUAL_HEADINGS.has(normalise(text));
}

/** Whether more than half pass the test. */
export function mostly<Item>(items: readonly Item[], test: (item: Item) => boolean): boolean {
  return items.filter(test).length * 2 > items.length;
}

/** Why an entry cannot be played, as the end of "It was skipped because it...". */
export function whyUnplayable(text: string): string {
  if (text.length > LONGEST_ENTRY) return `is longer than ${LONGEST_ENTRY} characters`;
  if (text.includes('\ufffd')) return 'has a character that was damaged when the file was saved';
  if (/\s/.test(text)) return 'has a space';
  if (/\p{N}/u.test(text)) return 'has a digit';
  if (/['’]/.test(text)) return 'has an apostrophe';
  if (/\p{Pd}/u.test(text)) return 'has a hyphen';
  if (/[^\p{L}\p{M}]/u.test(text)) return 'has a character that is not a letter';
  return 'has fewer than two letters';
}

/** Short enough for one line of a report. */
export function clip(text: string): string {
  const start = [...text.slice(0, 122)];
  return start.length > 60 ? `${start.slice(0, 59).join('')}…` : text;
}
