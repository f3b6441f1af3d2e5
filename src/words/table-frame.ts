// Tells a list's rows from the titles and the header above them. Whatever it leaves out is reported.
import { normalise } from '../engine/letters.ts';
import {
  isCapitalised,
  isPlainWord,
  isPlayable,
  isUsualHeading,
  isWordHeading,
  mostly,
} from './entries.ts';
import { MOST_TITLE_LINES, SAMPLE_SIZE } from './lines.ts';
import { entriesIn, hasMark, partsOf, unmark, usualMarks, withoutBullet } from './marks.ts';
import { median, filledCells, type Row } from './table-rows.ts';
import { ALL_COLUMNS, type Entry, type WantedColumn } from './word-list.ts';

/** The start of a list. */
export interface Table {
  readonly header: Row | undefined;
  readonly body: readonly Row[];
  readonly lastLine: number;
}

const KEY_HEADING = /^(id|name|term|vocabulary|palabra|mot|wort)$/i;
const TOTAL = /^(Grand )?(Totals?|TOTALS?):?$/;
const UNDERLINE = /^[-=_*~]{3,}$/;

export function isNamed(cell: string, wanted: WantedColumn): boolean {
  return (
    typeof wanted === 'string' && wanted !== ALL_COLUMNS && normalise(cell) === normalise(wanted)
  );
}

export function cellsIn(rows: readonly Row[], index: number): string[] {
  return rows.map((row) => row.cells[index] ?? '').filter((cell) => cell !== '');
}

export function isNumber(cell: string): boolean {
  return /^[-+($#]?\d[\d.,\s]*[%)]?$/.test(cell);
}

/** Whether the first row names the words, or has text where the others have numbers. */
function isSurelyHeader([first, ...rest]: readonly Row[], wanted: WantedColumn): boolean {
  if (!first || first.cells.some((cell) => isNumber(cell) || cell !== withoutBullet(cell)))
    return false;
  // A word of the list can stand above `3.`, when only some lines are numbered.
  const isFigure = (cell: string, top: string): boolean =>
    isNumber(cell) && (withoutBullet(cell) !== '' || !partsOf(top).some(isPlainWord));
  const heads = (top: string, index: number): boolean =>
    isWordHeading(top) ||
    isNamed(top, wanted) ||
    (first.cells.length > 1 &&
      top !== '' &&
      mostly(cellsIn(rest, index), (cell) => isFigure(cell, top)));
  return first.cells.slice(0, SAMPLE_SIZE).some(heads);
}

/** Whether the first line alone has no number or bullet, or alone has a blank line after it. */
function isUnlikeLines([first, ...rest]: readonly Row[]): boolean {
  const marks = usualMarks(cellsIn(rest, 0));
  if (marks.length > 0) return !marks.some((mark) => hasMark(first?.cells[0] ?? '', mark));
  const start = rest[0]?.line ?? 0;
  return (
    rest.length > 1 &&
    start - 1 !== first?.line &&
    rest.every(({ line }, at) => line === start + at)
  );
}

function countTitles(rows: readonly Row[], wanted: WantedColumn): number {
  const width = median(rows.map((row) => filledCells(row).length));
  let count = 0;
  for (const [index, row] of rows.slice(0, Math.min(MOST_TITLE_LINES, rows.length - 1)).entries()) {
    const [cells, below] = [filledCells(row), rows.slice(index + 1)];
    const text = cells.join(' ');
    const hasPlainWord = cells.some((cell) => entriesIn(unmark(cell).word).some(isPlainWord));
    const [isNarrow, hasGap] = [cells.length < width, below[0]?.line !== row.line + 1];
    if (!isNarrow && isSurelyHeader([row], wanted)) break;
    const isApart = width === 1 ? !isPlayable(text) : isNarrow || hasGap;
    if (isApart && isSurelyHeader(below, wanted)) return index + 1;

    const isUnlike =
      width === 1
        ? isUnlikeLines([row, ...below])
        : isNarrow && (hasGap || (cells.length === 1 && count === index));
    const isRuled = [text, below[0]?.cells[0] ?? ''].some((each) => UNDERLINE.test(each));
    const isLabel = (width === 1 || isNarrow) && (isRuled || text.endsWith(':'));
    if (isLabel || (isUnlike && !hasPlainWord)) count = index + 1;
    else if (width === 1 || hasPlainWord) break;
  }
  return count;
}

/** Whether the first row is unlike the rows under it, in the ways that headers are. */
function isHeader(rows: readonly Row[], wanted: WantedColumn): boolean {
  const [first, ...rest] = rows;
  if (isSurelyHeader(rows, wanted)) return true;
  if (!first || rest.length === 0 || first.cells.some(isNumber)) return false;
  const tops = filledCells(first);
  const columns = first.cells.slice(0, SAMPLE_SIZE).map((_, index) => cellsIn(rest, index));
  if (tops.length < 2 || columns.some((cells, at) => cells.includes(first.cells[at] ?? '')))
    return false;
  // `answer` and `level` are words too: in `Answer - a reply`, or in a page of spellings.
  const isGlossary = tops.some((top) => top.includes(' ')) && !KEY_HEADING.test(tops[0] ?? '');
  const headings = tops.slice(isGlossary ? 1 : 0).filter(isUsualHeading);
  if (headings.length > (wanted === ALL_COLUMNS ? tops.length / 2 : 0)) return true;
  const isSmall = (cells: string[]): boolean =>
    mostly(cells, isPlayable) && !cells.some(isCapitalised);
  return tops.every(isCapitalised) && columns.some(isSmall);
}

export function frameTable(rows: readonly Row[], wanted: WantedColumn, lastLine: number): Table {
  const body = rows.slice(countTitles(rows, wanted));
  return { header: isHeader(body, wanted) ? body.shift() : undefined, body, lastLine };
}

export function roleOf(row: Row, { header, body, lastLine }: Table): Entry['role'] | null {
  const { line, cells } = row;
  if (line < (body[0]?.line ?? Infinity)) return line === header?.line ? 'header' : 'title';
  if (cells.length === 1) return null;
  // Files that were joined end to end repeat their header.
  if (header?.cells.every((cell, index) => cell === cells[index])) return 'header';
  const [label = '', ...rest] = line === lastLine ? filledCells(row) : [];
  return TOTAL.test(label) && rest.every(isNumber) ? 'total' : null;
}
