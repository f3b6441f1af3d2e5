import { LONGEST_ENTRY, MOST_TITLE_LINES } from './entries.ts';
import { refuse, type Entry, type Listing, type ListRefusal } from './word-list.ts';

// `[`, `words = [`, `const words: string[] = [` or `{"words": [`, then a quote or the line's end.
const OPENING = /^\s*(?:[\w\s:[\]]+=\s*|(?:\{\s*)?"\w+"\s*:\s*)?[[({](?=\s*(?:["'“‘[({#]|$))/;
const SPLIT_STRING = /^\s*(?:\w+\s*=\s*)?(["'])(.*)\1\.split\(\)\s*$/;
const TOKEN = /"[^"]*"|'(?:\\'|[^'])*'|“[^”“]*”|‘[^’‘]*’|#.*|[[\](){}:]|[^\s,;[\](){}:]+/g;

const NOT_FLAT =
  'This is a dictionary or a list of lists, so it is not clear which parts are the words. ' +
  'Use one flat list, or put the words one a line.';

function findOpening(lines: readonly Entry[]): { index: number; length: number } | null {
  for (const [index, { text }] of lines.slice(0, MOST_TITLE_LINES).entries()) {
    const opening = OPENING.exec(text.slice(0, LONGEST_ENTRY));
    const wrapsNextLine = text.trim() === '{' && OPENING.test(lines[index + 1]?.text ?? '');
    if (opening && !wrapsNextLine) return { index, length: opening[0].length };
  }
  return null;
}

function readSplitString(lines: readonly Entry[]): Listing | null {
  const [only] = lines;
  const words = only && lines.length === 1 && SPLIT_STRING.exec(only.text)?.[2];
  if (!words) return null;
  const entries = (words.match(/\S+/g) ?? []).map((text) => ({ line: only.line, text }));
  return { outcome: 'listed', layout: 'a quoted list', entries, dropped: [] };
}

/** The items of a flat list, or null when it holds another list or a key. */
function itemsOf(lines: readonly Entry[]): Entry[] | null {
  const items: Entry[] = [];
  for (const { line, text } of lines) {
    for (const [token] of text.matchAll(TOKEN)) {
      if ('[({:'.includes(token)) return null;
      if (token.startsWith('#') || '])}'.includes(token)) continue;
      const item = /^["'“‘].*["'”’]$/.test(token) ? token.slice(1, -1).trim() : token;
      if (item !== '') items.push({ line, text: item });
    }
  }
  return items;
}

/** A list as Python, JavaScript or JSON writes it. Null for any other layout. */
export function readQuotedList(lines: readonly Entry[]): Listing | ListRefusal | null {
  const opening = findOpening(lines);
  if (!opening) return readSplitString(lines);

  const body = lines
    .slice(opening.index)
    .map((entry, index) => (index ? entry : { ...entry, text: entry.text.slice(opening.length) }));
  const entries = itemsOf(body);
  if (!entries) return refuse(NOT_FLAT);
  const titles = lines.slice(0, opening.index);
  const dropped = titles.map((title) => ({ ...title, role: 'title' as const }));
  return { outcome: 'listed', layout: 'a quoted list', entries, dropped };
}
