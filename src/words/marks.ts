// What people put round a word: a number or a bullet before it, and a count or a note after it.
import { LONGEST_ENTRY, mostly, unquote } from './entries.ts';

const BULLET = /^(?:[(#]?\d+[.):]\s*|[a-z][.)]\s+|[-*+–—]\s+|[•◦▪●○‣·☐\uf0b7]\s*)(?:\[[ x]\] )?/i;
const NOTE = /\s+(?:#\s.*|\([^()]*\)|\[[^[\]]*\])$/;

// `7 up`, `-ing` and `catch 22` are left whole unless most of the list looks like them.
const BARE_NUMBER = /^(?:#?\d+\s+(?:[-–]\s+)?|[-*–])/;
export const COUNT = /(?:\s+[-–=]\s+|\s*[:=]\s*|\s+)\(?-?\d[\d.,]*(?:e-?\d+)?%?\)?$/i;

export function hasMark(text: string, mark: RegExp): boolean {
  return text.length <= LONGEST_ENTRY && mark.test(text);
}

/** The marks that most of these entries have. */
export function usualMarks(texts: readonly string[]): RegExp[] {
  return [BULLET, BARE_NUMBER, COUNT].filter((mark) =>
    mostly(texts, (text) => hasMark(text, mark)),
  );
}

export function describeMarks(texts: readonly string[]): string {
  const [mark] = usualMarks(texts);
  if (!mark) return 'one word a line';
  return mark === COUNT ? 'a number beside each word' : 'a numbered or bulleted list';
}

export function unmark(
  text: string,
  usual: readonly RegExp[] = [],
): { word: string; note: string } {
  if (text.length > LONGEST_ENTRY) return { word: text, note: '' };
  const marks = new Set([BULLET, ...usual]);
  const rest = [...marks].reduce((left, mark) => left.replace(mark, ''), text.replace(NOTE, ''));
  const word = unquote(rest.replace(NOTE, '').replace(/[,;|\s]+$/, '')) || text;
  return { word, note: (NOTE.exec(text) ?? NOTE.exec(rest))?.[0].trim() ?? '' };
}
