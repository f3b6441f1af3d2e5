import { canvas } from '../lms/canvas.ts';
import { cellAt, NUMBER, type Layout, type Row } from './layout.ts';

// An assignment's column is headed "Hangman (5512)" in every language.
const ITEM = /\(\d+\)\s*$/;
const SECTION = /^section$/i;

export function readCanvasExport(header: Row, rows: readonly Row[]): Layout | null {
  const named = header.findIndex((heading) => /^id$/i.test(heading.trim()));
  // Canvas takes the id only straight after the name, which may be split in two.
  const idColumn = named < 0 ? 1 : named;
  if (idColumn < 1 || idColumn > 2) return null;
  const students = rows
    .map((row) => ({
      row,
      id: cellAt(row, idColumn),
      name: row.slice(0, idColumn).join(' ').trim(),
    }))
    .filter(({ id }) => id !== '');
  if (!students.some(({ id }) => /^\d+$/.test(id))) return null;

  const columns = [...header.keys()].slice(idColumn + 1);
  const numbered = columns.filter((column) => ITEM.test(cellAt(header, column)));
  const section = header.findIndex((heading) => SECTION.test(heading.trim()));
  // "Points Possible" is the row with numbers and no id. Totals have "(read only)" there.
  const maxima = rows.find(
    (row) =>
      cellAt(row, idColumn) === '' && columns.some((column) => NUMBER.test(cellAt(row, column))),
  );
  const titled = columns.filter(
    (column) =>
      section > 0 &&
      column > section &&
      cellAt(header, column) !== '' &&
      (!maxima || NUMBER.test(cellAt(maxima, column))),
  );
  const items = (numbered.length > 0 ? numbered : titled).map((column) => ({
    heading: cellAt(header, column),
    column,
    maximum: cellAt(maxima, column),
  }));
  if (items.length === 0) return null;
  return {
    lms: canvas.title,
    students,
    items,
    isClosed: (row, { column }) => /^EX$/i.test(cellAt(row, column)),
  };
}
