import { normalise } from '../engine/letters.ts';
import { decodeText } from './decode-text.ts';
import { clip, contentLines, isPlayable, whyUnplayable } from './entries.ts';
import { isCountedList, readLineList } from './line-list.ts';
import { readQuotedList } from './quoted-list.ts';
import { readRunningList } from './running-list.ts';
import { readTable } from './table-list.ts';
import { tableRows } from './table-rows.ts';
import {
  MAX_WORD_LIST_BYTES,
  refuse,
  TOO_LARGE,
  type ColumnQuestion,
  type Entry,
  type Listing,
  type ListRefusal,
  type SkippedEntry,
  type WordListResult,
} from './word-list.ts';

type Wanted = string | number | undefined;

const MARKUP = /^\s*(\{\\rtf|<(!doctype|html|\?xml))/i;
const SAVE_AS_TEXT = 'Save a sheet as CSV UTF-8, or copy the words into a plain text file.';
const IS_MARKUP = `This is rich text (RTF), a web page or XML. ${SAVE_AS_TEXT}`;
const NOT_TEXT = `This is not plain text: it may be a workbook, a Word file or a PDF. ${SAVE_AS_TEXT}`;

function listEntries(
  lines: readonly Entry[],
  wanted: Wanted,
): Listing | ColumnQuestion | ListRefusal {
  const inline = readQuotedList(lines) ?? readRunningList(lines);
  if (inline) return inline;
  const rows = isCountedList(lines) ? null : tableRows(lines);
  if (rows) return readTable(rows, wanted);
  return readLineList(lines, typeof wanted === 'string' ? wanted : undefined);
}

/** A list that is not a table has one column, which its header may name. */
function hasColumn({ layout, dropped }: Listing, wanted: Wanted): boolean {
  if (layout === 'a table' || wanted === undefined || wanted === 1) return true;
  return dropped.some(({ text }) => normalise(text) === normalise(String(wanted)));
}

function whyNoWords({ dropped }: Listing, [skipped]: readonly SkippedEntry[]): string {
  const cure = 'Put one word on each line, with letters only.';
  if (skipped) {
    const example = `line ${skipped.line}, "${skipped.text}", ${skipped.reason}`;
    return `The list has no words that can be played: ${example}. ${cure}`;
  }
  return `The list is empty${dropped.length > 0 ? ' apart from its title or header' : ''}. ${cure}`;
}

function collectWords(listing: Listing, encoding: string | null): WordListResult {
  const words = new Set<string>();
  const skipped: SkippedEntry[] = [];
  for (const { line, text } of listing.entries) {
    if (isPlayable(text)) words.add(normalise(text));
    else skipped.push({ line, text: clip(text), reason: whyUnplayable(text) });
  }
  if (words.size === 0) return refuse(whyNoWords(listing, skipped));

  const { layout, column = null, columns = [], notes = [] } = listing;
  const duplicates = listing.entries.length - skipped.length - words.size;
  const dropped = listing.dropped.map((entry) => ({ ...entry, text: clip(entry.text.trim()) }));
  const report = { encoding, layout, column, columns, duplicates, skipped, dropped, notes };
  return { outcome: 'read', words: [...words], report };
}

function readText(text: string, encoding: string | null, wanted: Wanted): WordListResult {
  if (MARKUP.test(text.slice(0, 200))) return refuse(IS_MARKUP);

  const listing = listEntries(contentLines(text), wanted);
  if (listing.outcome !== 'listed') return listing;
  if (!hasColumn(listing, wanted)) {
    const name = clip(JSON.stringify(wanted));
    return refuse(`The list is not a table, so it has no column ${name}. Leave the column out.`);
  }
  return collectWords(listing, encoding);
}

/** Reads a file's bytes or pasted text. `column` is a heading, or counts from 1. */
export function readWordList(input: Uint8Array | string, column?: string | number): WordListResult {
  if (input.length > MAX_WORD_LIST_BYTES) return refuse(TOO_LARGE);
  const wanted = typeof column === 'string' && /^\d+$/.test(column) ? Number(column) : column;
  if (typeof input === 'string') return readText(input, null, wanted);

  const decoded = decodeText(input);
  return decoded ? readText(decoded.text, decoded.encoding, wanted) : refuse(NOT_TEXT);
}
