import Papa from 'papaparse';
import { isPlayable, isWordHeading, MARKER, SAMPLE_SIZE, unquote } from './entries.ts';
import type { Entry } from './word-list.ts';

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

// As in a glossary: `cat - a small, furry pet`.
const PROSE_DELIMITERS = [' - ', ' – ', ' — ', ': ', ' = '];

// On a tie the earlier wins, because a comma is the likeliest to be part of a hint.
const DELIMITERS = ['\t', ';', '|', ...PROSE_DELIMITERS, ','];

const EXCEL_HINT = /^"?sep=.?"?$/i;
const MARKDOWN_RULE = /^[-:\s]*\|[-:|\s]*$/;

export function filledCells(row: Row): string[] {
  return row.cells.filter((cell) => cell !== '');
}

function parse(text: string, delimiter: string, quoteChar = '"'): Papa.ParseResult<string[]> {
  // People type a space after the comma, which would hide the quote that follows from the parser.
  const tight = text.replaceAll(`${delimiter} "`, `${delimiter}"`);
  return Papa.parse<string[]>(tight, { delimiter, quoteChar, newline: '\n' });
}

function parseAlone(text: string, delimiter: string): string[] {
  const quoted = parse(text, delimiter);
  return (quoted.errors.length > 0 ? parse(text, delimiter, '\0') : quoted).data[0] ?? [];
}

/** The rows of a numbered list keep their numbers in the first cell. */
function tidyCell(text: string, index: number): string {
  const cell = unquote(text);
  const unmarked = index === 0 ? cell.replace(MARKER, '') : cell;
  return unmarked !== cell && isPlayable(unmarked) ? unmarked : cell;
}

function parseRows(lines: readonly Entry[], delimiter: string): Row[] {
  const { data, errors } = parse(lines.map(({ text }) => text).join('\n'), delimiter);
  // A stray quote must not swallow the lines after it.
  const records = errors.length > 0 ? lines.map(({ text }) => parseAlone(text, delimiter)) : data;
  let index = 0;
  return records.map((cells) => {
    const line = lines[index]?.line ?? 0;
    index += cells.join('').split('\n').length;
    return { line, cells: cells.map(tidyCell) };
  });
}

/** The commonest of some numbers; the largest on a tie. */
export function commonest(numbers: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}

/** How many rows this delimiter cuts into the same number of cells; 0 when it makes no table. */
function scoreDelimiter(sample: readonly Entry[], delimiter: string): number {
  const rows = parseRows(sample, delimiter);
  const isCut = ({ cells: [first = '', ...rest] }: Row): boolean =>
    rest.length > 0 && !(PROSE_DELIMITERS.includes(delimiter) && /^\s*$|,/.test(first));
  const wide = rows.filter(isCut);
  const filled = wide.filter((row) => filledCells(row).length > 1);
  const hasWordHeader = filled[0]?.cells.some(isWordHeading) ?? false;
  if (filled.length === 0 || (wide.length * 2 <= rows.length && !hasWordHeader)) return 0;
  const width = commonest(wide.map((row) => row.cells.length));
  return wide.filter((row) => row.cells.length === width).length;
}

/** The rows that hold something, or null when the lines are not a table. */
export function tableRows(allLines: readonly Entry[]): Row[] | null {
  const lines = allLines.filter(({ text }) => !EXCEL_HINT.test(text) && !MARKDOWN_RULE.test(text));
  const scores = DELIMITERS.map((each) => scoreDelimiter(lines.slice(0, SAMPLE_SIZE), each));
  const best = Math.max(...scores);
  const delimiter = DELIMITERS[scores.indexOf(best)];
  if (best === 0 || !delimiter) return null;

  const unframed = (entry: Entry): Entry => ({ ...entry, text: entry.text.replace(/^\s*\|/, '') });
  const rows = parseRows(delimiter === '|' ? lines.map(unframed) : lines, delimiter);
  return rows.filter((row) => row.cells.some((cell) => cell !== ''));
}
