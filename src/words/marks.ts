// What people put round a word: a number or a bullet before it, and a count, a note or a stop after.
import { isPlayable, LONGEST_ENTRY, mostly, unquote } from './entries.ts';

/** The ways to mark an item. A dash after a word and a space begins a meaning instead. */
export const ITEM_MARKS = [
  /[(#]?\d+[.):]\s*/,
  /\(?(?:[a-z]|[ivx]{2,4})[.)]\s+/,
  /(?<![^\s,;|] )[-*+–—]\s+/,
  /[•◦▪■□●○‣·☐✓✔➢➤►→\uf0a7\uf0b7]\s*/,
].map(({ source }) => source);

const BULLET = new RegExp(`^(?:${ITEM_MARKS.join('|')})(?:\\[[ x]\\] )?`, 'i');
const NOTE = /\s+(?:#\s.*|\([^()]*\)|\[[^[\]]*\])$/;
const END_PUNCTUATION = /[.,;|!?…。，、\s]+$/;

// `7 up`, `-ing` and `catch 22` are left whole unless most of the list looks like them.
const BARE_NUMBER = /^(?:#?\d+\s+(?:[-–]\s+)?|[-*–])/;
export const COUNT = /(?:\s+[-–=]\s+|\s*[:=]\s*|\s+)\(?-?\d[\d.,]*(?:e-?\d+)?%?\)?$/i;

export const PUNCTUATION = /[,;\t|，、]/;
const GAP = new RegExp(`${PUNCTUATION.source}|\\s{2}`);
const LAST_JOIN = /(?:^|\s)(?:and|or|&|y|et|und)\s+(?=\S)/i;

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

export function withoutBullet(text: string): string {
  return `${text.trim()} `.replace(BULLET, '').trim();
}

export function unmark(
  text: string,
  usual: readonly RegExp[] = [],
): { word: string; note: string } {
  if (text.length > LONGEST_ENTRY || /^\p{L}+$/u.test(text)) return { word: text, note: '' };
  const unended = (part: string): string => part.replace(END_PUNCTUATION, '');
  const whole = unended(text.trim());
  const marks = [...new Set([BULLET, ...usual])];
  const rest = marks.reduce(
    (left, mark) => left.replace(mark, ''),
    unended(whole.replace(NOTE, '')),
  );
  const inside = unquote(rest.replace(NOTE, ''));
  // A stop before a count, as in `mr. 1200`, belongs to the word.
  const word = (usual.includes(COUNT) ? inside : unended(inside)) || text;
  return { word, note: (NOTE.exec(whole) ?? NOTE.exec(rest))?.[0].trim() ?? '' };
}

/** Takes apart the end of a list that is written as a sentence: `cat`, `dog and emu`. */
export function unjoined(pieces: readonly string[]): string[] {
  const filled = pieces.map((piece) => piece.trim()).filter(Boolean);
  const last = filled.pop()?.split(LAST_JOIN) ?? [];
  return [...filled, ...last.map((piece) => piece.trim()).filter(Boolean)];
}

/** The entries in a cell that holds a list of its own. */
export function partsOf(cell: string): string[] {
  return unjoined(cell.split(GAP).map(withoutBullet)).map((piece) => unmark(piece).word);
}

/** A cell is one entry, unless it is a list of words. `cat and dog` is one only after others. */
export function entriesIn(cell: string, endsRun = false): string[] {
  if (isPlayable(cell) || !(endsRun || GAP.test(cell))) return [cell];
  const parts = partsOf(cell);
  return cell.includes('\t') || mostly(parts, isPlayable) ? parts : [cell];
}
