// Which rows of the sheet are shown, and in what order.
import type { Mark } from '../../../marking/mark.ts';
import { earned, mendedPoints, pointsOf, whyLook, type Scheme } from '../../../marking/points.ts';
import type { Same } from '../../../marking/same-programs.ts';
import type { Sheet } from '../../../marking/sheet.ts';
import { byStudent, labelOf } from '../../../marking/submission.ts';

type Test = (mark: Mark, scheme: Scheme, same: Same) => boolean;

export const GROUPS = {
  Everyone: () => true,
  'Need a look': (mark, scheme) => whyLook(mark, scheme) !== null,
  'Small changes': (mark, { weights }) => !mark.given && mendedPoints(mark, weights) !== null,
  'Same program': (mark, _, same) => same.has(mark),
  Late: ({ submission }) => submission.late,
  'Marked by hand': ({ given, comment }) => Boolean(given ?? comment),
} satisfies Record<string, Test>;

export type Group = keyof typeof GROUPS;

const VERDICTS = ['unchecked', 'fail', 'pass'];

const RANKS = {
  Student: () => 0,
  Points: (mark, scheme) => pointsOf(mark, scheme) ?? earned(mark.report, scheme.weights) - 1e6,
  Checks: ({ report }) => VERDICTS.indexOf(report?.verdict ?? ''),
} satisfies Record<string, (mark: Mark, scheme: Scheme) => number>;

export interface View {
  readonly group: Group;
  /** The title of a fault. */
  readonly fault: string | null;
  readonly search: string;
  readonly sortBy: keyof typeof RANKS;
  readonly isReversed: boolean;
}

export const WHOLE_SHEET: View = {
  group: 'Everyone',
  fault: null,
  search: '',
  sortBy: 'Student',
  isReversed: false,
};

export interface Row {
  readonly mark: Mark;
  readonly index: number;
}

function plain(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

export function rowsIn(sheet: Sheet, same: Same, view: View): Row[] {
  const words = plain(view.search).split(/\s+/).filter(Boolean);
  const rows = sheet.marks
    .map((mark, index) => ({ mark, index, rank: RANKS[view.sortBy](mark, sheet) }))
    .filter(({ mark }) => GROUPS[view.group](mark, sheet, same))
    .filter(
      ({ mark }) => !view.fault || mark.report?.faults.some(({ title }) => title === view.fault),
    )
    .filter(({ mark }) => words.every((word) => plain(labelOf(mark.submission)).includes(word)))
    .sort((a, b) => a.rank - b.rank || byStudent(a.mark.submission, b.mark.submission));
  return view.isReversed ? rows.reverse() : rows;
}
