import Papa from 'papaparse';
import { placeOfFault, remarksOn, verdictOn, type Mark } from './mark.ts';
import { mendedPoints, pointsOf, totalOf, whyLook, type Scheme } from './points.ts';
import { sameAs, type Same } from './same-programs.ts';

type Cell = string | number | null | undefined;

// Papa's own pattern misses a formula after a space.
const FORMULA = /^\s*[=+\-@]/;

function remarksText(mark: Mark): string {
  const remarks = remarksOn(mark).map((remark) => remark.replace(/\.?$/, '.'));
  return remarks.join(' ').replaceAll('`', '');
}

/** Public: these headings and their order. A new column goes at the end. */
function columnsFor(scheme: Scheme, same: Same): (readonly [string, (mark: Mark) => Cell])[] {
  const { weights } = scheme;
  return [
    ['student', ({ submission }) => submission.student],
    ['path', ({ submission }) => submission.path],
    ['verdict', ({ report }) => report?.verdict ?? 'unchecked'],
    ...Object.keys(weights).map((id) => [id, ({ report }: Mark) => verdictOn(report, id)] as const),
    ['misses-allowed', ({ report }) => report?.missesAllowed],
    ['remarks', remarksText],
    ['id', ({ submission }) => submission.id],
    ['late', ({ submission }) => String(submission.late)],
    ['points', (mark) => pointsOf(mark, scheme)],
    ['out-of', () => totalOf(weights)],
    ['points-if-mended', (mark) => mendedPoints(mark, weights)],
    ['needs-a-look', (mark) => whyLook(mark, scheme)],
    ['place', placeOfFault],
    ['comment', ({ comment }) => comment],
    ['same-as', (mark) => sameAs(mark, same).join('; ')],
  ];
}

/** Excel needs the byte-order mark to read UTF-8, and an apostrophe to keep `=` as text. */
export function markSheetCsv(marks: readonly Mark[], scheme: Scheme, same: Same): string {
  const columns = columnsFor(scheme, same);
  // `check --csv` may print to a terminal, which would obey control characters.
  const plain = (cell: Cell): Cell =>
    typeof cell === 'string' ? cell.replace(/\p{Cc}/gu, ' ') : cell;
  const rows = marks.map((mark) => columns.map(([, cellOf]) => plain(cellOf(mark))));
  const table = Papa.unparse([columns.map(([heading]) => heading), ...rows], {
    newline: '\r\n',
    escapeFormulae: FORMULA,
    // Where Excel splits on semicolons, an unquoted `a;=b` would start a formula.
    quotes: (cell: unknown) => typeof cell === 'string' && cell.includes(';'),
  });
  return `\ufeff${table}\r\n`;
}
