import {
  isPlainWord,
  isUsualHeading,
  LONGEST_ENTRY,
  MOST_TITLE_LINES,
  mostly,
  unquote,
} from './entries.ts';
import type { DroppedLine, Entry, Listing } from './word-list.ts';

const PUNCTUATION = /[,;\t|，、]/;
const SPACES = /\s+/;
const LONGEST_PHRASE = 3;
const NUMBERING = /^\d+[.)](?:\s+|$)/;

function piecesOf({ line, text }: Entry, separator: RegExp): Entry[] {
  const pieces = text.trim().replace(/\.$/, '').split(separator);
  return pieces
    .map((piece) => ({ line, text: unquote(piece.trim().replace(NUMBERING, '')) }))
    .filter((piece) => piece.text !== '');
}

function separatorOf({ text }: Entry): RegExp {
  return PUNCTUATION.test(text.trim()) ? PUNCTUATION : SPACES;
}

/** A sentence that wraps: every line but the last ends in its separator. */
function isWrapped(lines: readonly Entry[]): boolean {
  const runsOn = ({ text }: Entry): boolean => /[,;]$/.test(text.trimEnd());
  const [first] = lines;
  const last = lines.at(-1);
  if (!first || !last || first === last || runsOn(last)) return false;
  return piecesOf(first, PUNCTUATION).length >= 3 && lines.slice(0, -1).every(runsOn);
}

function isTitleOf(title: Entry, list: Entry): boolean {
  const text = title.text.trim();
  if (text.endsWith(':')) return true;
  if (isPlainWord(text) || piecesOf(title, PUNCTUATION).length > 1) return false;
  const separator = separatorOf(list);
  const isSetApart = separator === PUNCTUATION || list.line > title.line + 1;
  const fewest = isSetApart ? 3 : piecesOf(title, SPACES).length + 3;
  return piecesOf(list, separator).length >= fewest;
}

/** Splits `Animals: cat, dog` into its title and its list. */
function splitLabel(entry: Entry): Entry[] {
  const end = entry.text.slice(0, LONGEST_ENTRY).search(/:\s+\S/) + 1;
  const label = entry.text.slice(0, end);
  if (end === 0 || PUNCTUATION.test(label)) return [entry];
  return [label, entry.text.slice(end)].map((text) => ({ line: entry.line, text }));
}

/** Such as `word,hint,level`: a table that has no rows yet. */
function isLoneHeader(entry: Entry): boolean {
  const cells = piecesOf(entry, PUNCTUATION).map(({ text }) => text);
  const hasKey = cells.some((cell) => /^(word|id)$/i.test(cell));
  return cells.length > 1 && hasKey && mostly(cells, isUsualHeading);
}

function doubtAboutPhrase(entries: readonly Entry[], separator: RegExp): string[] {
  const [first] = entries;
  if (!first || separator !== SPACES || entries.length > LONGEST_PHRASE) return [];
  return [`Line ${first.line} was read as separate words. A phrase cannot be played.`];
}

function listingOf(titles: readonly Entry[], body: readonly Entry[], separator: RegExp): Listing {
  const entries = body.flatMap((entry) => piecesOf(entry, separator));
  return {
    outcome: 'listed',
    layout: separator === SPACES ? 'words separated by spaces' : 'words separated by punctuation',
    entries,
    notes: doubtAboutPhrase(entries, separator),
    dropped: titles.map((title): DroppedLine => ({ ...title, role: 'title' })),
  };
}

/** Words that run along one line, perhaps under a title. Null for any other layout. */
export function readRunningList(lines: readonly Entry[]): Listing | null {
  if (isWrapped(lines)) return listingOf([], lines, PUNCTUATION);
  if (isWrapped(lines.slice(1)) && lines[0] && lines[1] && isTitleOf(lines[0], lines[1])) {
    return listingOf([lines[0]], lines.slice(1), PUNCTUATION);
  }
  if (lines.length > MOST_TITLE_LINES + 1) return null;

  const titles = lines.length === 1 ? lines.flatMap(splitLabel) : [...lines];
  const list = titles.pop();
  if (!list || piecesOf(list, separatorOf(list)).length < 2) return null;
  if (!titles.every((title) => isTitleOf(title, list))) return null;
  if (!isLoneHeader(list)) return listingOf(titles, [list], separatorOf(list));
  return { ...listingOf([], [], PUNCTUATION), dropped: [{ ...list, role: 'header' }] };
}
