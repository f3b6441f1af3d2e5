import Papa from 'papaparse';
import { ASSIGNMENTS } from '../../assignments/assignments.ts';
import { count } from '../../dialogue/wording.ts';
import type { Mark } from '../mark.ts';
import { rounded, settled, shareOf, totalOf } from '../points.ts';
import type { Sheet } from '../sheet.ts';
import { labelOf } from '../submission.ts';
import {
  cellAt,
  FORMULA,
  numberIn,
  wordsOfName,
  type Item,
  type Listed,
  type Row,
} from './layout.ts';
import { withComment } from './moodle-worksheet.ts';
import type { Gradebook } from './read-gradebook.ts';

/** For a column that may not take points: send them anyway, or the least percentage that completes. */
export type Decision = 'points' | { readonly completeAt: number };

export interface FilledGradebook {
  readonly csv: string;
  readonly grades: number;
  readonly summary: string;
  /** Every student on the sheet got a grade, and there is nothing to warn of. */
  readonly isWhole: boolean;
  /** Warnings, and everyone whose grade was not filled in or was replaced, under the reason. */
  readonly notes: readonly string[];
  /** Why the column needs a decision. Until there is one, no grade is filled in. */
  readonly question?: string;
}

const LEFT_OUT = {
  unsettled: 'Left out, because they need a look or are still to be checked',
  unlisted: 'On the mark sheet, but not in the gradebook',
  twice: 'Left out, because two rows of the mark sheet are theirs',
  closed: 'Left out, because their grade is locked, excused or not assigned',
};
const REMARKED = {
  absent: 'In the gradebook, but not on the mark sheet',
  replaced: 'An earlier grade was replaced',
};

/** By the LMS's id. A row that no LMS named goes by the whole name, if just one student has it. */
function studentsOf(
  { submission }: Mark,
  gradebook: Gradebook,
  names: readonly string[],
): Listed[] {
  if (submission.lms === gradebook.lms) return gradebook.studentsOf(submission);
  const name = submission.lms === null && wordsOfName(submission.student).join();
  const namesakes = gradebook.students.filter((_, index) => name && names[index] === name);
  return namesakes.length === 1 ? namesakes : [];
}

/** Canvas's export does not give a column's type, and any score above 0 completes an assignment. */
function questionAbout(item: Item, gradebook: Gradebook, shares: number[]): string | undefined {
  if (!gradebook.identityColumns) return undefined;
  const maximum = numberIn(item.maximum);
  if (maximum === 0) return `“${item.heading}” is worth 0 points, so the points cannot be scaled.`;
  if (item.maximum && maximum === undefined)
    return `The points possible for “${item.heading}” are “${item.maximum}”, which is not a number.`;
  const cells = gradebook.students.map(({ row }) => cellAt(row, item.column));
  const grades = cells.flatMap((cell) => numberIn(cell) ?? []);
  const isAllOrNothing =
    grades.every((grade) => grade === 0 || grade === maximum) &&
    (maximum === 1 || grades.length > 2 || new Set(grades).size > 1) &&
    shares.some((share) => share > 0 && share < 1);
  return isAllOrNothing || cells.some((cell) => /^((in)?complete|pass|fail)$/i.test(cell))
    ? `“${item.heading}” looks like a complete/incomplete column, where Canvas turns any score above 0 into full points.`
    : undefined;
}

function warningsAbout({ heading, maximum }: Item, assignment: string): string[] {
  const named = ASSIGNMENTS.filter(({ id }) => wordsOfName(heading).includes(id));
  return [
    ...(maximum === ''
      ? ['The gradebook gives no points possible for this column, so the points were not scaled.']
      : []),
    ...(named.length > 0 && named.every(({ id }) => id !== assignment)
      ? [`The column “${heading}” seems to be for another assignment than this sheet.`]
      : []),
  ];
}

/** The file to send back, with each settled grade scaled to the item's maximum. */
export function fillGradebook(
  gradebook: Gradebook,
  item: Item,
  sheet: Sheet,
  decision?: Decision,
): FilledGradebook {
  const { rows, students, commentColumn, identityColumns, delimiter, newline } = gradebook;
  const named = new Map<string, string[]>();
  const name = (reason: string, label: string): void =>
    void named.set(reason, [...(named.get(reason) ?? []), label]);

  const names = students.map((student) => wordsOfName(student.name).join());
  const claims = new Map<Listed, Mark[]>(students.map((student) => [student, []]));
  for (const mark of sheet.marks) {
    const found = studentsOf(mark, gradebook, names);
    if (found.length === 0) name(LEFT_OUT.unlisted, labelOf(mark.submission));
    for (const student of found) claims.get(student)?.push(mark);
  }
  const graded: { row: Row; label: string; share: number; comment?: string }[] = [];
  for (const [{ row, name: student, id }, [mark, another]] of claims) {
    const label = labelOf({ student, id });
    const grade = mark && settled(mark, sheet);
    if (!mark) name(REMARKED.absent, label);
    else if (another) name(LEFT_OUT.twice, label);
    else if (!grade) name(LEFT_OUT.unsettled, label);
    else if (gradebook.isClosed(row, item)) name(LEFT_OUT.closed, label);
    else graded.push({ row, label, share: shareOf(grade, sheet.weights), comment: mark.comment });
  }

  const question = questionAbout(
    item,
    gradebook,
    graded.map(({ share }) => share),
  );
  const completeAt = typeof decision === 'object' ? decision.completeAt : undefined;
  const maximum = numberIn(item.maximum) || (completeAt === undefined ? totalOf(sheet.weights) : 1);
  const filled = new Map<Row, string[]>();
  for (const { row, label, share, comment = '' } of question && !decision ? [] : graded) {
    const part = completeAt === undefined ? share : Number(rounded(share * 100) >= completeAt);
    const grade = Math.min(rounded(part * maximum), maximum);
    if ((numberIn(cellAt(row, item.column)) ?? grade) !== grade) name(REMARKED.replaced, label);
    const cells = [...row];
    cells[item.column] = String(grade).replace('.', item.maximum.includes(',') ? ',' : '.');
    if (commentColumn && comment.trim())
      cells[commentColumn] = withComment(row[commentColumn] ?? '', comment.trim());
    filled.set(row, cells);
  }

  const [header = []] = rows;
  const table = identityColumns
    ? [header, ...filled.values()].map((row) => [
        ...row.slice(0, identityColumns),
        row[item.column],
      ])
    : rows.map((row) => filled.get(row) ?? [...row]);
  const warnings = [...warningsAbout(item, sheet.assignment), ...gradebook.warnings];
  const isScaled = Boolean(numberIn(item.maximum)) || completeAt !== undefined;
  const isLeftOut = Object.values(LEFT_OUT).some((reason) => named.has(reason));
  const lists = Object.values({ ...LEFT_OUT, ...REMARKED }).flatMap((reason) =>
    named.has(reason) ? `${reason}: ${named.get(reason)?.join('; ')}.` : [],
  );
  const text = Papa.unparse(table, { delimiter, newline, escapeFormulae: FORMULA });
  return {
    csv: `${gradebook.hasByteOrderMark ? '\ufeff' : ''}${text}${newline}`,
    grades: filled.size,
    summary:
      filled.size === 0
        ? `No grade was filled in under “${item.heading}”.`
        : `Filled in ${count(filled.size, 'grade')} under “${item.heading}”, ${isScaled ? '' : 'not scaled, '}out of ${maximum}.`,
    isWhole: filled.size > 0 && isScaled && warnings.length === 0 && !isLeftOut,
    notes: [...warnings, ...lists],
    question,
  };
}
