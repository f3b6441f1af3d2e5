// The headings are in the teacher's language, so columns are known by their order and their cells.
import { escape } from 'html-escaper';
import { InputError } from '../../words/input-error.ts';
import { moodle } from '../lms.ts';
import type { Submission } from '../submission.ts';
import {
  cellAt,
  FORMULA,
  numberIn,
  wordsOfName,
  type Layout,
  type Listed,
  type Row,
} from './layout.ts';

// "Participant 41"
const IDENTIFIER = /^\D+?(\d+)$/;
const NO = /^(no|non|nein|não|nee|nej|nei|ei|nie|ne|nem|nu|hayır|нет|ні|όχι|いいえ|否|아니오)$/i;
const DATE_OR_NONE = /^-$|^(?=.*\d{4})(?=.*\d[:.]\d\d)[^<>]{0,60}$/;

/** A name as Moodle writes it on a folder. */
function asFolder(name: string): string {
  const kept = name.normalize().replace(/[\p{Cc}&<>"`|':\\/]/gu, '');
  return kept.replace(/[_\s]+/g, ' ').trim();
}

/** One may have a middle name that the other lacks. */
function isSamePerson(one: string, other: string): boolean {
  const names = [one, other].map((name) => wordsOfName(asFolder(name)));
  const [fewer = [], more = []] = names.sort((a, b) => a.length - b.length);
  return fewer.length > 0 && fewer.every((word) => more.includes(word));
}

/** A team's folder has the group's number, which may also be some participant's. */
function finderAmong(students: readonly Listed[], grade: number): Layout['studentsOf'] {
  const teams = new Map<string, Map<string, Set<Listed>>>();
  for (const student of students) {
    for (const cell of student.row.slice(2, grade).filter(asFolder)) {
      const spellings = teams.get(asFolder(cell)) ?? new Map<string, Set<Listed>>();
      teams.set(
        asFolder(cell),
        spellings.set(cell, (spellings.get(cell) ?? new Set()).add(student)),
      );
    }
  }
  return ({ student: name, id }: Submission) => {
    const [team, twin] = teams.get(asFolder(name))?.values() ?? [];
    // With only a status before the grade, marking is blind and there are no teams.
    const isNamed = ({ row }: Listed): boolean =>
      grade <= 2 || [0, 1].some((column) => isSamePerson(name, cellAt(row, column)));
    const person = students.find((student) => student.id === id && isNamed(student));
    if (!team) return person ? [person] : [];
    const mayBePerson = person && !team.has(person) && asFolder(person.name) === asFolder(name);
    return twin || mayBePerson ? [] : [...team];
  };
}

/** The maximum is one number all the way down, just after the grade. */
function findMaximum(header: Row, students: readonly Listed[]): number | undefined {
  const cellsOf = (column: number): string[] => students.map(({ row }) => cellAt(row, column));
  const columns = [...header.keys()].slice(2);
  const isGrade = (cell: string): boolean => /^-?$/.test(cell) || numberIn(cell) !== undefined;
  const hasNumbers = (column: number): boolean => cellsOf(column).some((cell) => /^\d/.test(cell));
  const followsGrades = columns.filter((at) => hasNumbers(at) && cellsOf(at - 1).every(isGrade));
  return (
    columns.find((column) => /^maxim/i.test(cellAt(header, column))) ??
    followsGrades.findLast((column) => {
      const [number, other] = new Set(cellsOf(column).map(numberIn));
      return number !== undefined && other === undefined;
    }) ??
    followsGrades[0]
  );
}

export function readMoodleWorksheet(header: Row, rows: readonly Row[]): Layout | null {
  const listed = rows.flatMap((row) => {
    const [, id] = IDENTIFIER.exec(cellAt(row, 0)) ?? [];
    return id ? { row, id, name: cellAt(row, 1) } : [];
  });
  const maximum = findMaximum(header, listed);
  if (maximum === undefined || listed.length < Math.max(rows.length / 2, 1)) return null;
  const maxima = listed.map(({ row }) => cellAt(row, maximum));
  const usual = maxima.toSorted()[Math.floor(maxima.length / 2)] ?? '';
  const odd = listed.find((_, at) => (numberIn(maxima[at] ?? '') ?? NaN) !== numberIn(usual));
  const unreadable = listed.find((_, at) => numberIn(maxima[at] ?? '') === undefined) ?? odd;
  if (unreadable) {
    const { row } = unreadable;
    throw new InputError(
      `“${cellAt(header, maximum)}” is “${cellAt(row, maximum)}” in the row of ${cellAt(row, 0)}. ` +
        'It must be the same number of points in every row.',
    );
  }

  // The comments, where the assignment has them, follow the date of the grade.
  const lastDate = header.findLastIndex(
    (_, column) =>
      column > maximum && listed.every(({ row }) => DATE_OR_NONE.test(cellAt(row, column))),
  );
  const last = header.findLastIndex((heading) => heading.trim() !== '');
  const comments = lastDate < 0 ? last : lastDate + 1;
  // In blind marking there is no column of names, and the second is the status.
  const students = listed.map((student) => ({
    ...student,
    name: (maximum > 3 && student.name) || cellAt(student.row, 0),
  }));
  return {
    lms: moodle.title,
    students,
    items: [{ heading: cellAt(header, maximum - 1), column: maximum - 1, maximum: usual }],
    commentColumn: comments > maximum + 1 && comments <= last ? comments : undefined,
    isClosed: (row) =>
      row.slice(maximum + 1, Math.min(maximum + 3, last)).some((cell) => NO.test(cell.trim())),
    studentsOf: finderAmong(students, maximum - 1),
  };
}

/**
 * The comment cell with the marker's comment in it once. Moodle takes HTML but exports plain text,
 * so a comment that was sent before comes back without its tags and line ends.
 */
export function withComment(existing: string, comment: string): string {
  const html = `<p>${escape(comment).replace(/\r?\n/g, '<br>')}</p>`;
  if (existing.includes(html)) return existing;
  const spaced = [...comment.replace(/\s/g, '')]
    .map((character) => `\\u{${character.codePointAt(0)?.toString(16)}}`)
    .join('\\s*');
  // "ok" at the end of "look" is not the comment.
  const sent = new RegExp(`(?!(?<=\\p{L})\\p{Ll})${spaced}(?: {3}|\\s*$)`, 'u');
  const [before = '', ...after] = existing.split(sent);
  const asHtml = (text: string): string => (text.includes('</p>') ? text : escape(text));
  const start = FORMULA.test(before) ? `<p>${escape(before)}</p>` : asHtml(before);
  return start.replace(/(?<=\p{L})$/u, ' ') + html + asHtml(after.join(''));
}
