// Reads rows of one column or of several.
import { clip, isCapitalised, isPlayable } from './entries.ts';
import { SAMPLE_SIZE, sampleOf, type Lines } from './lines.ts';
import { describeMarks, entriesIn, unmark, usualMarks, withoutBullet } from './marks.ts';
import { chooseColumn, columnsOf } from './table-columns.ts';
import { cellsIn, frameTable, isNamed, isNumber, roleOf, type Table } from './table-frame.ts';
import { delimiterOf, filledCells, rowsOf, type Row } from './table-rows.ts';
import {
  ALL_COLUMNS,
  type Column,
  type Listing,
  type NoWords,
  type WantedColumn,
} from './word-list.ts';

const SPACED = 'These lines are columns of words, or phrases, which cannot be played.';

function doubtsAbout({ header, body }: Table, index = 0): string[] {
  const [first] = body;
  const [top = '', ...rest] = cellsIn(body, index);
  if (header || !first || rest.length < 2 || !filledCells(first).every(isPlayable)) return [];
  if (first.cells.length === 1 && (!isCapitalised(top) || rest.some(isCapitalised))) return [];
  return [
    `Line ${first.line}, "${clip(top)}", was read as a word. If it is a title, put # before it.`,
  ];
}

/** With no column, every cell. */
function* entriesOf(rows: Iterable<Row>, table: Table, column?: Column): Listing['entries'] {
  const cellsOf = ({ cells }: Row): readonly string[] =>
    column
      ? cells.slice(column.number - 1, column.number)
      : cells.filter((cell) => cells.length === 1 || (withoutBullet(cell) && !isNumber(cell)));
  const usual = table.body.flatMap((row) => cellsOf(row).slice(0, SAMPLE_SIZE)).filter(Boolean);
  const marks = usualMarks(usual);

  for (const row of rows) {
    const [{ line }, filled] = [row, filledCells(row)];
    const role = roleOf(row, table) ?? (row.cells.length < (column?.number ?? 0) && 'note');
    if (role) yield { line, text: filled.join(', '), role };
    for (const cell of role ? [] : cellsOf(row)) {
      const { word, note } = unmark(cell, marks);
      const endsRun = !column && filled.length > 1 && cell === filled.at(-1);
      for (const text of entriesIn(word, endsRun)) yield { line, text };
      if (note) yield { line, text: note, role: 'note' };
    }
  }
}

export function readTable(lines: Lines, wanted: WantedColumn): Listing | NoWords {
  const delimiter = delimiterOf(lines.sample);
  const table = frameTable(sampleOf(rowsOf(lines, delimiter)), wanted, lines.last.line);
  const read = (column?: Column): Omit<Listing, 'layout'> => ({
    entries: entriesOf(rowsOf(lines, delimiter), table, column),
    notes: doubtsAbout(table, column && column.number - 1),
  });
  if (delimiter === null || table.body.length === 0) {
    return { ...read(), layout: describeMarks(cellsIn(table.body, 0)) };
  }
  const [layout, columns] = ['a table', columnsOf(table)];
  const isHeading = columns.some(({ heading }) => isNamed(heading ?? '', wanted));
  if (!isHeading && String(wanted).toLowerCase() === ALL_COLUMNS) {
    return { ...read(), layout, columns, column: ALL_COLUMNS };
  }
  const column = delimiter === ' ' && wanted === undefined ? SPACED : chooseColumn(table, wanted);
  if (typeof column === 'string') return { outcome: 'choose-column', message: column, columns };
  return { ...read(column), layout, columns, column };
}
