import { canvas } from '../lms.ts';
import { cellAt, numberIn, type Layout, type Row } from './layout.ts';

// An assignment's column is headed "Hangman (5512)" in every language.
const ITEM = /\(\d+\)\s*$/;
const SECTION = /^section$/i;
const OTHER_ID = /\b(SIS|Integration|Root Account)\b/i;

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
  // "Points Possible" is the row with a title or numbers, and no id. Totals have "(read only)" there.
  const hasNumber = (row: Row, column: number): boolean =>
    numberIn(cellAt(row, column)) !== undefined;
  const maxima = rows.find(
    (row) =>
      cellAt(row, idColumn) === '' &&
      (cellAt(row, 0) !== '' || columns.some((column) => hasNumber(row, column))),
  );
  const titled = columns.filter(
    (column) =>
      section > 0 &&
      column > section &&
      cellAt(header, column) !== '' &&
      (!maxima || hasNumber(maxima, column)),
  );
  const items = (numbered.length > 0 ? numbered : titled).map((column) => ({
    heading: cellAt(header, column),
    column,
    maximum: cellAt(maxima, column),
  }));
  const [first] = items;
  if (!first) return null;
  // In another language, the section is the first column after the ids.
  const afterIds = columns.find((column) => !OTHER_ID.test(cellAt(header, column))) ?? idColumn;
  return {
    lms: canvas.title,
    students,
    items,
    identityColumns: Math.min((section > 0 ? section : afterIds) + 1, first.column),
    isClosed: (row, { column }) => /^(EX|N\/A)$/i.test(cellAt(row, column)),
    studentsOf: (submission) => students.filter(({ id }) => id === submission.id),
  };
}
