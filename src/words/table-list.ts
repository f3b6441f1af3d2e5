import { clip, isPlayable, isWordHeading, SAMPLE_SIZE } from './entries.ts';
import { cellsIn, frameTable, isNamed, type Table } from './table-frame.ts';
import { filledCells, type Row } from './table-rows.ts';
import type { Column, ColumnQuestion, Listing } from './word-list.ts';

const MOST_COLUMNS = 100;
const SAMPLES_SHOWN = 3;

/** The columns that hold anything. */
function columnsOf({ header, body }: Table): Column[] {
  const width = body.reduce((widest, row) => Math.max(widest, row.cells.length), 0);
  const columns = Array.from({ length: Math.min(width, MOST_COLUMNS) }, (_, index) => ({
    number: index + 1,
    heading: header?.cells[index] || null,
    samples: cellsIn(body, index).slice(0, SAMPLES_SHOWN).map(clip),
  }));
  return columns.filter((column) => column.samples.length > 0 || column.heading !== null);
}

function holdsWords(cell: string): boolean {
  return cell.split(',').every((piece) => isPlayable(piece));
}

/** At least half, so that a column with some phrases in it is never passed over unasked. */
function isMadeOfWords({ body }: Table, column: Column): boolean {
  const cells = cellsIn(body.slice(0, SAMPLE_SIZE), column.number - 1);
  return cells.length > 0 && cells.filter(holdsWords).length * 2 >= cells.length;
}

function candidatesFor(
  table: Table,
  columns: readonly Column[],
  wanted: string | number | undefined,
): Column[] {
  if (typeof wanted === 'number') return columns.filter(({ number }) => number === wanted);
  if (wanted !== undefined) return columns.filter(({ heading }) => isNamed(heading ?? '', wanted));
  const headed = columns.filter(({ heading }) => isWordHeading(heading ?? ''));
  return headed.length > 0 ? headed : columns.filter((column) => isMadeOfWords(table, column));
}

function whyAsk(candidates: readonly Column[], wanted: string | number | undefined): string {
  if (wanted === undefined) {
    return candidates.length > 1
      ? 'This is a table, and more than one column could hold the words.'
      : 'This is a table, and no column is made of single words.';
  }
  const name = typeof wanted === 'number' ? wanted : `"${clip(wanted)}"`;
  return `This table has ${candidates.length > 1 ? 'more than one' : 'no'} column ${name}.`;
}

function doubtsAbout({ header, body }: Table, column: Column): string[] {
  const [first] = body;
  if (!first) return [];
  const notes: string[] = [];
  const top = first.cells[column.number - 1] ?? '';
  if (!header && filledCells(first).every(isPlayable) && top !== '') {
    notes.push(
      `Line ${first.line} was read as words, "${clip(top)}" among them. ` +
        'If it is a header, choose the column by its heading.',
    );
  }
  const long = header && body.find((row) => row.cells.slice(header.cells.length).some(Boolean));
  if (long && column.number > 1) {
    notes.push(`Line ${long.line} has more cells than the header, so check the word read from it.`);
  }
  return notes;
}

/** The column that was asked for, or is headed "word", or is the only one made of words. */
export function readTable(
  rows: readonly Row[],
  wanted: string | number | undefined,
): Listing | ColumnQuestion {
  const table = frameTable(rows, typeof wanted === 'string' ? wanted : undefined);
  const { dropped } = table;
  if (table.body.length === 0)
    return { outcome: 'listed', layout: 'a table', entries: [], dropped };

  const columns = columnsOf(table);
  const candidates = candidatesFor(table, columns, wanted);
  const [column] = candidates;
  if (!column || candidates.length > 1) {
    return { outcome: 'choose-column', message: whyAsk(candidates, wanted), columns };
  }
  const entries = table.body
    .map(({ line, cells }) => ({ line, text: cells[column.number - 1] ?? '' }))
    .filter(({ text }) => text !== '');
  const notes = doubtsAbout(table, column);
  return { outcome: 'listed', layout: 'a table', entries, dropped, notes, column, columns };
}
