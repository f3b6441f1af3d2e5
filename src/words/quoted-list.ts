import { LONGEST_ENTRY } from './entries.ts';
import { MOST_TITLE_LINES, type Lines } from './lines.ts';
import { InputError } from './input-error.ts';
import type { Listing } from './word-list.ts';

// `[`, `words = [`, `const words: string[] = [` or `{"words": [`, then a quote or the line's end.
const OPENING = /^\s*(?:[\w\s:[\]]+=\s*|(?:\{\s*)?"\w+"\s*:\s*)?[[({](?=\s*(?:["'“‘[({#]|$))/;
const STRING_OPENING = /^\s*(?:\w+\s*=\s*)?(?:"""|'''|["'])/;
const SPLIT_CALL = /(?:"""|'''|["'])\.split\(\)\s*$/;
const TOKEN = /"[^"]*"|'(?:\\'|[^'])*'|“[^”“]*”|‘[^’‘]*’|#.*|[[\](){}:]|[^\s,;[\](){}:]+/g;

const NOT_FLAT =
  'This is a dictionary or more than one list, so it is not clear which parts are the words. ' +
  'Use one flat list, or put the words one a line.';

const openingOf = (text = ''): string => OPENING.exec(text.slice(0, LONGEST_ENTRY))?.[0] ?? '';

/** Python's json module writes é as an escape. */
function textOf(token: string): string {
  if (!/^["'“‘].*["'”’]$/.test(token)) return token;
  const unescape = (_: string, hex: string): string => String.fromCharCode(parseInt(hex, 16));
  return token
    .slice(1, -1)
    .replaceAll(/\\u([0-9a-f]{4})/gi, unescape)
    .trim();
}

function* itemsOf(lines: Lines, firstLine: number): Listing['entries'] {
  let isClosed = false;
  for (const { line, text } of lines) {
    if (isClosed && openingOf(text)) throw new InputError(NOT_FLAT);
    if (line < firstLine || isClosed) {
      yield { line, text, role: isClosed ? 'note' : 'title' };
      continue;
    }
    const inside = line === firstLine ? text.slice(openingOf(text).length) : text;
    for (const [token] of inside.matchAll(TOKEN)) {
      if ('[({:'.includes(token)) throw new InputError(NOT_FLAT);
      isClosed ||= '])}'.includes(token);
      if (isClosed || token.startsWith('#')) yield { line, text: token, role: 'note' };
      else yield { line, text: textOf(token) };
    }
  }
}

/** Such as `words = 'cat dog'.split()`, on one line or several. */
function* piecesOfString(lines: Lines): Listing['entries'] {
  for (const { line, text } of lines) {
    const inside = line === lines.sample[0]?.line ? text.replace(STRING_OPENING, '') : text;
    for (const [word] of inside.replace(SPLIT_CALL, '').matchAll(/\S+/g))
      yield { line, text: word };
  }
}

/** A list as Python, JavaScript or JSON writes it. Null for any other layout. */
export function readQuotedList(lines: Lines): Listing | null {
  const layout = 'a quoted list';
  const { sample } = lines;
  const first = sample
    .slice(0, MOST_TITLE_LINES)
    .find(
      ({ text }, index) =>
        openingOf(text) && !(text.trim() === '{' && openingOf(sample[index + 1]?.text)),
    );
  if (first) return { layout, entries: itemsOf(lines, first.line) };
  const isString = STRING_OPENING.test(sample[0]?.text.slice(0, LONGEST_ENTRY) ?? '');
  return isString && SPLIT_CALL.test(lines.last.text)
    ? { layout, entries: piecesOfString(lines) }
    : null;
}
