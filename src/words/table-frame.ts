import { normalise } from '../engine/letters.ts';
import {
  isCapitalised,
  isPlainWord,
  isPlayable,
  isUsualHeading,
  isWordHeading,
  MOST_TITLE_LINES,
  mostly,
  SAMPLE_SIZE,
} from './entries.ts';
import { commonest, filledCells, type Row } from './table-rows.ts';
import type { DroppedLine } from './word-list.ts';

/** A table's rows, told apart from what stands above and below them. */
export interface Table {
  readonly header: Row | null;
  readonly body: readonly Row[];
  readonly dropped: readonly DroppedLine[];
}

export function isNamed(cell: string, heading: string | undefined): boolean {
  return heading !== undefined && normalise(cell) === normalise(heading);
}

export function cellsIn(rows: readonly Row[], index: number): string[] {
  return rows.map((row) => row.cells[index] ?? '').filter((cell) => cell !== '');
}

function isNumber(cell: string): boolean {
  return /^[-+($#]?\d[\d.,\s]*[%)]?$/.test(cell);
}

function namesTheWords(row: Row | undefined, heading: string | undefined): boolean {
  if (!row || row.cells.some(isNumber)) return false;
  return row.cells.some((cell) => isWordHeading(cell) || isNamed(cell, heading));
}

/** Whether the first of these rows has text where the others have numbers. */
function headsNumbers([first, ...rest]: readonly Row[]): boolean {
  if (!first || first.cells.some(isNumber)) return false;
  return first.cells
    .slice(0, SAMPLE_SIZE)
    .some((top, index) => top !== '' && mostly(cellsIn(rest, index), isNumber));
}

function countTitles(rows: readonly Row[], heading: string | undefined): number {
  const width = commonest(rows.slice(0, SAMPLE_SIZE).map((row) => filledCells(row).length));
  let count = 0;
  for (const [index, row] of rows.slice(0, Math.min(MOST_TITLE_LINES, rows.length - 1)).entries()) {
    const cells = filledCells(row);
    const next = rows[index + 1];
    const isNarrow = cells.length < width;
    const isSetApart = next !== undefined && next.line > row.line + 1;
    const isHeaderNext =
      namesTheWords(next, heading) || headsNumbers(rows.slice(index + 1, SAMPLE_SIZE));
    const isAboveHeader = (isNarrow || isSetApart) && isHeaderNext;
    if (namesTheWords(row, heading) && !isNarrow) break;
    if (isAboveHeader) return index + 1;
    if (cells.some(isPlainWord)) break;
    if (isNarrow && (isSetApart || (cells.length === 1 && count === index))) count = index + 1;
  }
  return count;
}

/** Whether the first row is unlike the rows under it, in the ways that headers are. */
function looksLikeHeader(first: Row, rest: readonly Row[]): boolean {
  if (first.cells.some(isNumber) || rest.length === 0) return false;
  const columns = first.cells
    .slice(0, SAMPLE_SIZE)
    .map((top, index) => ({ top, below: cellsIn(rest, index) }))
    .filter(({ top }) => top !== '');
  if (headsNumbers([first, ...rest])) return true;
  if (columns.some(({ top, below }) => below.includes(top))) return false;
  if (columns.some(({ top }) => isUsualHeading(top))) return true;
  return (
    columns.every(({ top }) => isCapitalised(top)) &&
    columns.some(({ below }) => mostly(below, isPlayable) && !below.some(isCapitalised))
  );
}

function isTotal(row: Row): boolean {
  const [label = '', ...rest] = filledCells(row);
  return /^(Grand )?(Totals?|TOTALS?):?$/.test(label) && rest.every(isNumber);
}

function drop(row: Row, role: DroppedLine['role']): DroppedLine {
  return { line: row.line, text: filledCells(row).join(', '), role };
}

/** `heading` is the name of the column that was asked for, which shows where the header is. */
export function frameTable(rows: readonly Row[], heading: string | undefined): Table {
  const titles = rows.slice(0, countTitles(rows, heading));
  const [first, ...rest] = rows.slice(titles.length);
  const isHeader =
    first && (namesTheWords(first, heading) || looksLikeHeader(first, rest.slice(0, SAMPLE_SIZE)));
  const header = isHeader ? first : null;

  const body: Row[] = [];
  const dropped = titles.map((row) => drop(row, 'title'));
  for (const row of rows.slice(titles.length)) {
    // Files that were joined end to end repeat their header.
    if (header?.cells.every((cell, index) => cell === row.cells[index])) {
      dropped.push(drop(row, 'header'));
    } else if (row === rows.at(-1) && isTotal(row)) dropped.push(drop(row, 'total'));
    else body.push(row);
  }
  return { header, body, dropped };
}
