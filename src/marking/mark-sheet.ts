import Papa from 'papaparse';
import type { Assignment } from '../checker/assignment.ts';
import { type Report, type Verdict } from '../checker/report.ts';
import type { Mark } from './submission.ts';

// Papa's own pattern misses a formula after a space.
const FORMULA = /^\s*[=+\-@]/;

export function verdictOn(report: Report, id: string): Verdict {
  return report.checks.find((check) => check.id === id)?.verdict ?? 'unchecked';
}

/** What a marker should know about a row. Backticks mark code. */
export function remarksOn({ submission, report }: Mark): string[] {
  const faults = report.faults.map(({ title }) => title);
  // Beside a fault, an unchecked result says only that the fault is in the way.
  const reasons = faults.length > 0 ? [] : report.checks.flatMap(({ reason }) => reason ?? []);
  return [...new Set([...submission.notes, ...faults, ...reasons, ...report.notes])];
}

function rowOf(mark: Mark, checks: readonly string[]): (string | number | null)[] {
  const { submission, report } = mark;
  const remarks = remarksOn(mark).map((remark) => remark.replace(/\.?$/, '.'));
  const cells = [
    submission.student,
    submission.path,
    report.verdict,
    ...checks.map((id) => verdictOn(report, id)),
    report.missesAllowed,
    remarks.join(' ').replaceAll('`', ''),
  ];
  // `check --csv` may print to a terminal, which would obey control characters.
  return cells.map((cell) => (typeof cell === 'string' ? cell.replace(/\p{Cc}/gu, ' ') : cell));
}

/** Excel needs the byte-order mark to read UTF-8, and an apostrophe to keep `=` as text. */
export function markSheetCsv(marks: readonly Mark[], assignment: Assignment): string {
  const checks = assignment.checks.map(({ id }) => id);
  const columns = ['student', 'path', 'verdict', ...checks, 'misses-allowed', 'remarks'];
  const table = Papa.unparse([columns, ...marks.map((mark) => rowOf(mark, checks))], {
    newline: '\r\n',
    escapeFormulae: FORMULA,
    // Where Excel splits on semicolons, an unquoted `a;=b` would start a formula.
    quotes: (cell: unknown) => typeof cell === 'string' && cell.includes(';'),
  });
  return `\ufeff${table}\r\n`;
}
