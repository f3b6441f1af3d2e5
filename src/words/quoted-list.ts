import { LONGEST_ENTRY, MOST_TITLE_LINES } from './entries.ts';
import { refuse, type Entry, type Listing, type ListRefusal } from './word-list.ts';

// `[`, `words = [`, `const words: string[] = [` or `{"words": [`, then a quote or the line's end.
const OPENING = /^\s*(?:[\w\s:[\]]+=\s*|(?:\{\s*)?"\w+"\s*:\s*)?[[({](?=\s*(?:["'“‘[({#]|$))/;
const STRING_OPENING = /^\s*(?:\w+\s*=\s*)?(?:"""|'''|["'])/;
const SPLIT_CALL = /(?:"""|'''|["'])\.split\(\)\s*$/;
const TOKEN = /"[^"]*"|'(?:\\'|[^'])*'|“[^”“]*”|‘[^’‘]*’|#.*|[[\](){}:]|[^\s,;[\](){}:]+/g;

const NOT_FLAT =
  'This is a dictionary or more than one list, so it is not clear which parts are the words. ' +
  'Use one flat list, or put the words one a line.';

function findOpening(lines: readonly Entry[]): { index: number; length: number } | null {
  for (const [index, { text }] of lines.slice(0, MOST_TITLE_LINES).entries()) {
    const opening = OPENING.exec(text.slice(0, LONGEST_ENTRY));
    const wrapsNextLine = text.trim() === '{' && OPENING.test(lines[index + 1]?.text ?? '');
    if (opening && !wrapsNextLine) return { index, length: opening[0].length };
  }
  return null;
}

/** Such as `words = 'cat dog'.split()`, on one line or several. */
function readSplitString(lines: readonly Entry[]): Listing | null {
  const isOpened = STRING_OPENING.test(lines[0]?.text.slice(0, LONGEST_ENTRY) ?? '');
  if (!isOpened || !SPLIT_CALL.test(lines.at(-1)?.text ?? '')) return null;
  const entries = lines.flatMap(({ line, text }, index) => {
    const inside = (index === 0 ? text.replace(STRING_OPENING, '') : text).replace(SPLIT_CALL, '');
    return (inside.match(/\S+/g) ?? []).map((word) => ({ line, text: word }));
  });
  return { outcome: 'listed', layout: 'a quoted list', entries, dropped: [] };
}

/** Python's json module writes é as an escape. */
function textOf(token: string): string {
  if (!/^["'“‘].*["'”’]$/.test(token)) return token;
  const unescape = (_: string, hex: string): string => String.fromCharCode(parseInt(hex, 16));
  return token
    .slice(1, -1)
    .replaceAll(/\\u([0-9a-f]{4})/gi, unescape)
    .trim();
}

/** A flat list's items and the line that closes it, or null when it holds another list or a key. */
function itemsOf(lines: readonly Entry[]): { entries: Entry[]; lastLine: number } | null {
  const entries: Entry[] = [];
  for (const { line, text } of lines) {
    let isClosed = false;
    for (const [token] of text.matchAll(TOKEN)) {
      if ('[({:'.includes(token)) return null;
      if ('])}'.includes(token)) isClosed = true;
      if (isClosed || token.startsWith('#')) continue;
      const item = textOf(token);
      if (item !== '') entries.push({ line, text: item });
    }
    if (isClosed) return { entries, lastLine: line };
  }
  return { entries, lastLine: Infinity };
}

/** A list as Python, JavaScript or JSON writes it. Null for any other layout. */
export function readQuotedList(lines: readonly Entry[]): Listing | ListRefusal | null {
  const opening = findOpening(lines);
  if (!opening) return readSplitString(lines);

  const body = lines
    .slice(opening.index)
    .map((entry, index) => (index ? entry : { ...entry, text: entry.text.slice(opening.length) }));
  const items = itemsOf(body);
  if (!items) return refuse(NOT_FLAT);
  const { entries, lastLine } = items;
  const rest = body.filter(({ line, text }) => line > lastLine && /\p{L}/u.test(text));
  if (rest.some(({ text }) => OPENING.test(text.slice(0, LONGEST_ENTRY)))) return refuse(NOT_FLAT);

  const notes =
    rest.length > 0 ? [`The list ends on line ${lastLine}, so the rest was left out.`] : [];
  const titles = lines.slice(0, opening.index);
  const dropped = titles.map((title) => ({ ...title, role: 'title' as const }));
  return { outcome: 'listed', layout: 'a quoted list', entries, dropped, notes };
}
