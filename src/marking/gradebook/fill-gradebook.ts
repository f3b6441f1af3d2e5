import Papa from 'papaparse';
import { count } from '../../dialogue/wording.ts';
import { paragraph } from '../html.ts';
import type { Mark } from '../mark.ts';
import { pointsOf, rounded, totalOf, type Weights } from '../points.ts';
import { labelOf, type Submission } from '../submission.ts';
import { cellAt, nameKey, NUMBER, type Item, type Listed, type Row } from './layout.ts';
import type { Gradebook } from './read-gradebook.ts';

export interface FilledGradebook {
  readonly csv: string;
  readonly summary: string;
  /** Everyone whose grade was not filled in, or was replaced, under the reason. */
  readonly notes: readonly string[];
}

const NOT_SCALED =
  'The gradebook gives no points possible for this column, so the points were not scaled.';

/** By the LMS's id. A row that no LMS named goes by the whole name, if just one student has it. */
function studentFinder(
  gradebook: Gradebook,
  marks: readonly Mark[],
): (submission: Submission) => Listed[] {
  const { students, lms, teamOf } = gradebook;
  const keys = students.map(({ name }) => nameKey(name));
  const ownKeys = marks.map(({ submission }) => nameKey(submission.student));
  const isOnce = (key: string, among: string[]): boolean =>
    among.includes(key) && among.indexOf(key) === among.lastIndexOf(key);
  const ids = new Set(marks.map(({ submission }) => submission.lms === lms && submission.id));
  return (submission) => {
    const key = nameKey(submission.student);
    if (submission.id === null) {
      if (!isOnce(key, keys) || !isOnce(key, ownKeys)) return [];
      return students.filter(({ id }, index) => keys[index] === key && !ids.has(id));
    }
    if (submission.lms !== lms) return [];
    const team = teamOf?.(submission) ?? [];
    return team.length > 0 ? team : students.filter(({ id }) => id === submission.id);
  };
}

function withComment(existing: string, comment = ''): string {
  const added = comment.trim() && paragraph(comment.trim());
  return existing.includes(added) ? existing : existing + added;
}

/** The gradebook with each student's points, scaled to the item's maximum, and no other change. */
export function fillGradebook(
  gradebook: Gradebook,
  item: Item,
  marks: readonly Mark[],
  weights: Weights,
): FilledGradebook {
  const { students, commentColumn, delimiter, newline } = gradebook;
  const total = totalOf(weights);
  const stated = NUMBER.test(item.maximum) && Number(item.maximum.replace(',', '.'));
  const maximum = stated || total;
  const point = item.maximum.includes(',') ? ',' : '.';
  const studentsOf = studentFinder(gradebook, marks);
  const filled = new Map<Row, string[]>();
  const [unlisted, undecided, closed, replaced]: [string[], string[], string[], string[]] = [
    [],
    [],
    [],
    [],
  ];
  let grades = 0;

  for (const mark of marks) {
    const found = studentsOf(mark.submission);
    const points = pointsOf(mark, weights);
    if (found.length === 0) unlisted.push(labelOf(mark.submission));
    for (const { row, name, id } of found) {
      const label = labelOf({ student: name, id });
      const cells = [...row];
      filled.set(row, cells);
      if (commentColumn && mark.comment)
        cells[commentColumn] = withComment(row[commentColumn] ?? '', mark.comment);
      if (points === null) undecided.push(label);
      else if (gradebook.isClosed(row, item)) closed.push(label);
      else {
        const grade = total > 0 ? Math.min(rounded((points / total) * maximum), maximum) : 0;
        const before = cellAt(row, item.column).replace(',', '.');
        if (NUMBER.test(before) && Number(before) !== grade) replaced.push(label);
        cells[item.column] = String(grade).replace('.', point);
        grades += 1;
      }
    }
  }

  const absent = students
    .filter(({ row }) => !filled.has(row))
    .map(({ name, id }) => labelOf({ student: name, id }));
  const notes = Object.entries({
    'On the mark sheet, but not in the gradebook': unlisted,
    'In the gradebook, but not on the mark sheet': absent,
    'Left as they were, because a person must decide their points': undecided,
    'Left as they were, because their grade is locked or excused': closed,
    'An earlier grade was replaced': replaced,
  }).flatMap(([reason, names]) => (names.length > 0 ? `${reason}: ${names.join('; ')}.` : []));
  const table = Papa.unparse(
    gradebook.rows.map((row) => filled.get(row) ?? row),
    { delimiter, newline },
  );
  return {
    csv: `${gradebook.hasByteOrderMark ? '\ufeff' : ''}${table}${newline}`,
    summary: `Filled in ${count(grades, 'grade')} under “${item.heading}”, out of ${maximum}.`,
    notes: stated ? notes : [NOT_SCALED, ...notes],
  };
}
