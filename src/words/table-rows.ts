import Papa from 'papaparse';
import { isPlayable, isWordHeading, LONGEST_ENTRY, mostly, unquote } from './entries.ts';
import { SAMPLE_SIZE } from './lines.ts';
import { COUNT, entriesIn, hasMark, unmark, usualMarks } from './marks.ts';
import type { Entry } from './word-list.ts';

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

/** Null for a plain list, which is a table of one column. */
type Delimiter = string | null;

// As in a glossary: `cat - a small, furry pet`.
const PROSE_DELIMITERS = [' - ', ' – ', ' — ', ': ', ' = '];

// On a tie the earlier wins, because a comma is the likeliest to be part of a hint.
const DELIMITERS = ['\t', ';', '|', ...PROSE_DELIMITERS, ','];
const WIDE_GAP = '  ';

/** Excel's `sep=;`, and the rule under a Markdown header. */
const NO_ROW = /^"?sep=.?"?$|^[-:\s]*\|[-:|\s]*$/i;

export function filledCells(row: Row): string[] {
  return row.cells.filter((cell) => cell !== '');
}

function parse(text: string, delimiter: string, quoteChar = '"'): Papa.ParseResult<string[]> {
  // People type a space after the comma, which would hide the quote that follows from the parser.
  const tight = text.replaceAll(`${delimiter} "`, `${delimiter}"`);
  return Papa.parse<string[]>(tight, { delimiter, quoteChar, newline: '\n' });
}

function recordsOf(texts: readonly string[], delimiter: Delimiter): string[][] {
  const withoutEmptyCells = (text: string): string =>
    text.length > LONGEST_ENTRY ? text : text.replace(/^[,;\s]+|[,;\s]+$/g, '');
  if (delimiter === null) return texts.map((text) => [withoutEmptyCells(text.trim())]);
  if (!delimiter.trim() && delimiter !== '\t') {
    return texts.map((text) => text.trim().split(delimiter === WIDE_GAP ? /\s{2,}/ : /\s+/));
  }
  const unframed = delimiter === '|' ? texts.map((text) => text.replace(/^\s*\|/, '')) : texts;
  const { data, errors } = parse(unframed.join('\n'), delimiter);
  if (errors.length === 0) return data;
  // A stray quote must not swallow the lines after it.
  return texts.length > 1
    ? texts.flatMap((text) => recordsOf([text], delimiter))
    : parse(unframed.join(''), delimiter, '\0').data;
}

function parseRows(all: readonly Entry[], delimiter: Delimiter): Row[] {
  const lines = all.filter(({ text }) => !NO_ROW.test(text));
  let index = 0;
  return recordsOf(
    lines.map(({ text }) => text),
    delimiter,
  ).flatMap((record) => {
    const row = { line: lines[index]?.line ?? 0, cells: record.map(unquote) };
    index += record.join('').split('\n').length;
    return row.cells.some(Boolean) ? [row] : [];
  });
}

/** A batch at a time, which does not end inside a quoted cell. */
export function* rowsOf(lines: Iterable<Entry>, delimiter: Delimiter): Generator<Row> {
  const batch: Entry[] = [];
  let quotes = 0;
  for (const entry of lines) {
    quotes += entry.text.split('"').length - 1;
    if (batch.push(entry) < SAMPLE_SIZE * (1 + (quotes % 2))) continue;
    yield* parseRows(batch.splice(0), delimiter);
    quotes = 0;
  }
  yield* parseRows(batch, delimiter);
}

export function median(numbers: readonly number[]): number {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? 0;
}

/** How many rows this delimiter cuts into the same number of cells; 0 when it makes no table. */
function scoreDelimiter(sample: readonly Entry[], delimiter: string): number {
  const rows = parseRows(sample, delimiter);
  const isCut = ({ cells: [first = '', ...rest] }: Row): boolean =>
    rest.length > 0 && !(PROSE_DELIMITERS.includes(delimiter) && /^\s*$|,/.test(first));
  const wide = rows.filter(isCut);
  const filled = wide.filter((row) => filledCells(row).length > 1);
  const hasWordHeader = delimiter !== WIDE_GAP && filled[0]?.cells.some(isWordHeading);
  if (filled.length === 0 || (wide.length * 2 <= rows.length && !hasWordHeader)) return 0;
  const width = median(wide.map((row) => row.cells.length));
  return wide.filter((row) => row.cells.length === width).length;
}

export function delimiterOf(lines: readonly Entry[]): Delimiter {
  const sample = lines.map(({ line, text }) => ({ line, text: text.slice(0, 2000) }));
  // The comma in `the 1,234` does not make a table.
  const isCounted = ({ text }: Entry): boolean =>
    hasMark(text, COUNT) && !/[,;|]/.test(text.replace(COUNT, '')) && !text.includes('\t');
  if (mostly(sample, isCounted) && !mostly(sample, ({ text }) => /\p{L}\s{2,}\p{L}/u.test(text)))
    return null;
  const scores = DELIMITERS.map((each) => scoreDelimiter(sample, each));
  const best = Math.max(...scores);
  if (best > 0) return DELIMITERS[scores.indexOf(best)] ?? null;

  const texts = sample.map(({ text }) => text.trim());
  const marks = usualMarks(texts);
  const entries = texts.map((text) => unmark(text, marks).word);
  if (mostly(entries, isPlayable)) return null;
  if (scoreDelimiter(sample, WIDE_GAP) > 0) return WIDE_GAP;
  const cut = entries.flatMap((entry) => entriesIn(entry));
  const fewest = cut.some(isPlayable) ? 3 : 2;
  return mostly(cut, (entry) => entry.split(' ').filter(isPlayable).length >= fewest) ? ' ' : null;
}
