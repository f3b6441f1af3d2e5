import { normalise } from '../engine/letters.ts';
import { decodeText } from './decode-text.ts';
import { clip, isPlayable, whyUnplayable } from './entries.ts';
import { InputError } from './input-error.ts';
import { linesOf, type Lines } from './lines.ts';
import { readQuotedList } from './quoted-list.ts';
import { readRunningList } from './running-list.ts';
import { readTable } from './table-list.ts';
import { ALL_COLUMNS, MAX_WORD_LIST_BYTES, refuse, TOO_LARGE } from './word-list.ts';
import type { Entry, Listing, WantedColumn, WordListReport, WordListResult } from './word-list.ts';

/** Past this they are only counted, to spare the memory. */
const MOST_LISTED = 100_000;

const MARKUP = /^\s*(\{\\rtf|<(!doctype|html|\?xml))/i;
const SAVE_AS_TEXT = 'Save a sheet as CSV UTF-8, or copy the words into a plain text file.';
const IS_MARKUP = `This is rich text (RTF), a web page or XML. ${SAVE_AS_TEXT}`;
const NOT_TEXT = `This is not plain text: it may be a workbook, a Word file or a PDF. ${SAVE_AS_TEXT}`;

function whyNoWords({ skipped: [skipped], dropped, column }: WordListReport): string {
  const subject = typeof column === 'object' ? `Column ${column.number}` : 'The list';
  const cure = column
    ? 'Choose another column, or use single words.'
    : 'Put one word on each line, with letters only.';
  if (skipped) {
    const example = `line ${skipped.line}, "${clip(skipped.text)}", ${whyUnplayable(skipped.text)}`;
    return `${subject} has no words that can be played: ${example}. ${cure}`;
  }
  const isFramed = dropped.some(({ role }) => role !== 'comment');
  return `${subject} is empty${isFramed ? ' apart from its title or header' : ''}. ${cure}`;
}

function collectWords({ entries, ...listing }: Listing, lines: Lines): WordListResult {
  const words = new Set<string>();
  const [skipped, dropped]: [Entry[], Entry[]] = [[], []];
  let [playable, leftOut] = [0, 0];
  for (const source of [entries, lines.comments]) {
    for (const { line, text, role } of source) {
      if (role ? !/\p{L}/u.test(text) : text === '') continue;
      if (!role && isPlayable(text)) {
        words.add(normalise(text));
        playable += 1;
      } else if (++leftOut <= MOST_LISTED) (role ? dropped : skipped).push({ line, text, role });
    }
  }
  const report = { ...listing, duplicates: playable - words.size, skipped, dropped, leftOut };
  if (words.size === 0) return refuse(whyNoWords(report), listing.columns);
  return { outcome: 'read', words: [...words], report };
}

function readText(text: string, encoding: string | null, wanted: WantedColumn): WordListResult {
  if (MARKUP.test(text.slice(0, 200))) return refuse(IS_MARKUP);
  const lines = linesOf(text);
  const isOneWanted = wanted !== undefined && String(wanted).toLowerCase() !== ALL_COLUMNS;
  const listing =
    readQuotedList(lines) ?? readRunningList(lines, isOneWanted) ?? readTable(lines, wanted);
  if ('outcome' in listing) return listing;

  const result = collectWords({ ...listing, encoding }, lines);
  // A list that is not a table has one column, which its header may name.
  if (result.outcome !== 'read' || listing.column || !isOneWanted || wanted === 1) return result;
  if (result.report.dropped.some((line) => normalise(line.text) === normalise(String(wanted))))
    return result;
  const name = clip(JSON.stringify(wanted));
  return refuse(`The list is not a table, so it has no column ${name}. Leave the column out.`);
}

/** Reads a file's bytes or pasted text. */
export function readWordList(input: Uint8Array | string, column?: WantedColumn): WordListResult {
  if (input.length > MAX_WORD_LIST_BYTES) return refuse(TOO_LARGE);
  const wanted = typeof column === 'string' && /^\d+$/.test(column) ? Number(column) : column;
  const decoded = typeof input === 'string' ? { text: input, encoding: null } : decodeText(input);
  try {
    return decoded ? readText(decoded.text, decoded.encoding, wanted) : refuse(NOT_TEXT);
  } catch (error) {
    if (error instanceof InputError) return refuse(error.message);
    throw error;
  }
}
