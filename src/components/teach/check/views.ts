// Which rows of the sheet are shown, and in what order.
import type { Mark } from '../../../marking/mark.ts';
import { earned, mendedPoints, pointsOf, whyLook, type Weights } from '../../../marking/points.ts';
import { byStudent, labelOf } from '../../../marking/submission.ts';

type Test = (mark: Mark, weights: Weights) => boolean;

export const GROUPS = {
  Everyone: () => true,
  'Need a look': (mark, weights) => whyLook(mark, weights) !== null,
  'One small change': (mark, weights) =>
    mark.override === undefined && mendedPoints(mark, weights) !== null,
  Late: ({ submission }) => submission.late,
  'Marked by hand': ({ override, comment }) => override !== undefined || Boolean(comment),
} satisfies Record<string, Test>;

export type Group = keyof typeof GROUPS;

const VERDICTS = ['unchecked', 'fail', 'pass'];

const RANKS = {
  Student: () => 0,
  Points: (mark, weights) => pointsOf(mark, weights) ?? earned(mark.report, weights) - 1e6,
  Verdict: ({ report }) => VERDICTS.indexOf(report?.verdict ?? ''),
} satisfies Record<string, (mark: Mark, weights: Weights) => number>;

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

export function rowsIn(marks: readonly Mark[], weights: Weights, view: View): Row[] {
  const words = plain(view.search).split(/\s+/).filter(Boolean);
  const rows = marks
    .map((mark, index) => ({ mark, index, rank: RANKS[view.sortBy](mark, weights) }))
    .filter(({ mark }) => GROUPS[view.group](mark, weights))
    .filter(
      ({ mark }) => !view.fault || mark.report?.faults.some(({ title }) => title === view.fault),
    )
    .filter(({ mark }) => words.every((word) => plain(labelOf(mark.submission)).includes(word)))
    .sort((a, b) => a.rank - b.rank || byStudent(a.mark.submission, b.mark.submission));
  return view.isReversed ? rows.reverse() : rows;
}
