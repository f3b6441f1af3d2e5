import { LONGEST_ENTRY } from './entries.ts';
import { ITEM_MARKS, withoutBullet } from './marks.ts';
import type { Entry } from './word-list.ts';

/** How many lines or rows decide a layout. */
export const SAMPLE_SIZE = 500;

/** How many lines above a list can be its title. */
export const MOST_TITLE_LINES = 5;

const LINE_END = /\r\r?\n|[\r\n\v\f\u0085\u2028\u2029]/;

// Web pages leave zero-width spaces and direction marks behind; DOS ends a file with Ctrl-Z.
// eslint-disable-next-line no-control-regex
const INVISIBLE = /[\u200b\u200e\u200f\u2060\ufeff\x1a]/g;

// `#,Word` is a table's header and `#1 apple` is numbering.
const COMMENT = /^\s*#(?![,;]\S|\t|\d+[.):]?\s+\S+\s*$)/;
const ITEMS = ITEM_MARKS.map((mark) => ({
  first: new RegExp(`^\\s*${mark}`, 'iu'),
  next: new RegExp(`(?<=[\\s,;|])(?=${mark}["“‘']?\\p{L})`, 'iu'),
}));

/** The lines that hold something, untrimmed. */
export interface Lines extends Iterable<Entry> {
  readonly sample: readonly Entry[];
  readonly last: Entry;
  readonly comments: Iterable<Entry>;
}

export function sampleOf<Item>(items: Iterable<Item>): Item[] {
  const sample: Item[] = [];
  for (const item of items) if (sample.push(item) === SAMPLE_SIZE) break;
  return sample;
}

/** A marked item is a line of its own, wherever on the page it stands. */
function itemsOf(text: string): string[] {
  const kind = ITEMS.find(({ first }) => first.test(text.slice(0, LONGEST_ENTRY)));
  const items = kind ? text.split(kind.next) : [text];
  if (items.length === 1) return items;
  const hasHint = (item: string): boolean => /[,;:\t|–]\s?\p{L}| - /u.test(withoutBullet(item));
  // Items are alike, so in `1. cat: see 2. below` the second number begins none.
  return items.some(hasHint) && !items.every(hasHint) ? [text] : items;
}

export function linesOf(whole: string): Lines {
  const texts = whole.replace(INVISIBLE, '').split(LINE_END);
  const isContent = (text: string): boolean => /[^\s,;"]/.test(text) && !COMMENT.test(text);
  function* content(): Generator<Entry> {
    for (const [index, line] of texts.entries()) {
      if (isContent(line)) for (const text of itemsOf(line)) yield { line: index + 1, text };
    }
  }
  function* comments(): Generator<Entry> {
    for (const [index, text] of texts.entries()) {
      if (COMMENT.test(text) && /\p{L}/u.test(text))
        yield { line: index + 1, text, role: 'comment' };
    }
  }
  const end = texts.findLastIndex(isContent);
  const last = { line: end + 1, text: texts[end] ?? '' };
  return { [Symbol.iterator]: content, sample: sampleOf(content()), last, comments: comments() };
}
