// The headings are in the teacher's language, so columns are known by their order and their cells.
import { moodle } from '../lms/moodle.ts';
import { cellAt, nameKey, NUMBER, type Layout, type Row } from './layout.ts';

// "Participant 41"
const IDENTIFIER = /^\D+?(\d+)$/;
const NO = /^(no|non|nein|não|nee|nej|nei|ei|nie|ne|nem|nu|hayır|нет|ні|όχι|いいえ|否|아니오)$/i;
const DATE_OR_NONE = /^-$|^(?=.*\d{4})(?=.*\d[:.]\d\d)[^<>]{0,60}$/;

export function readMoodleWorksheet(header: Row, rows: readonly Row[]): Layout | null {
  const students = rows.flatMap((row) => {
    const [, id] = IDENTIFIER.exec(cellAt(row, 0)) ?? [];
    const name = cellAt(row, 1);
    return id ? { row, id, name } : [];
  });
  const [first] = students;
  if (!first || students.length < rows.length / 2) return null;
  const isAlways = (column: number, test: (cell: string) => boolean): boolean =>
    students.every(({ row }) => test(cellAt(row, column)));

  // The maximum is one number all the way down, just after the grade.
  const columns = [...header.keys()].slice(2);
  const constant = columns.filter(
    (column) =>
      isAlways(column, (cell) => NUMBER.test(cell) && cell === cellAt(first.row, column)) &&
      isAlways(column - 1, (cell) => cell === '' || cell === '-' || NUMBER.test(cell)),
  );
  const maximum = constant.at(-1);
  if (maximum === undefined) return null;

  // The comments, where the assignment has them, follow the date of the grade.
  const lastDate = columns.findLast(
    (column) => column > maximum && isAlways(column, (cell) => DATE_OR_NONE.test(cell)),
  );
  const last = header.findLastIndex((heading) => heading.trim() !== '');
  const comments = lastDate === undefined ? last : lastDate + 1;
  const hasComments = comments > maximum + 1 && comments <= last;
  // In blind marking there is no column of names, and the second is the status.
  const hasNames = maximum > 3;
  const keyed = students.map((student) => ({
    student,
    keys: student.row.slice(2, maximum - 1).map(nameKey),
  }));
  return {
    lms: moodle.title,
    students: students.map((student) => ({
      ...student,
      name: (hasNames && student.name) || cellAt(student.row, 0),
    })),
    items: [
      {
        heading: cellAt(header, maximum - 1),
        column: maximum - 1,
        maximum: cellAt(first.row, maximum),
      },
    ],
    commentColumn: hasComments ? comments : undefined,
    isClosed: (row) =>
      row.slice(maximum + 1, Math.min(maximum + 3, last)).some((cell) => NO.test(cell.trim())),
    teamOf({ student: name, id }) {
      const key = nameKey(name);
      const isPerson = students.some(
        (student) => student.id === id && nameKey(student.name) === key,
      );
      return isPerson || key === ''
        ? []
        : keyed.filter(({ keys }) => keys.includes(key)).map(({ student }) => student);
    },
  };
}
