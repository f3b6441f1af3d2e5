import type { Assignment } from '../checker/assignment.ts';
import type { Report } from '../checker/report.ts';
import type { Settings } from '../settings/settings.ts';
import { verdictOn, type Mark } from './mark.ts';

/** The points for each of an assignment's checks, by id and in order. */
export type Weights = Readonly<Record<string, number>>;

type Checked = Pick<Report, 'checks'>;

export function weightsFor({ id, checks }: Assignment, { points }: Settings): Weights {
  return Object.fromEntries(checks.map((check) => [check.id, points[id]?.[check.id] ?? 1]));
}

export const MOST_WEIGHT = 999;

/** Null unless it is a number from 0 to `most`, with a decimal point or comma. */
export function readPoints(typed: string, most: number): number | null {
  const points = Number(typed.replace(',', '.'));
  return /^\s*(\d+[.,]?\d*|[.,]\d+)\s*$/.test(typed) && points <= most ? rounded(points) : null;
}

/** With no points, the row goes back to the checker's. */
export function withPoints(mark: Mark, override: number | undefined): Mark {
  return { ...mark, override, isOverrideOld: false };
}

export function rounded(points: number): number {
  return Math.round(points * 100) / 100;
}

export function totalOf(weights: Weights): number {
  return rounded(Object.values(weights).reduce((sum, weight) => sum + weight, 0));
}

/** The points for the checks that passed. */
export function earned(report: Checked | undefined, weights: Weights): number {
  const passed = Object.entries(weights).filter(([id]) => verdictOn(report, id) === 'pass');
  return totalOf(Object.fromEntries(passed));
}

function isJudged(report: Checked | undefined, weights: Weights): boolean {
  return Object.entries(weights).every(
    ([id, weight]) => weight === 0 || verdictOn(report, id) !== 'unchecked',
  );
}

/** Null while a check that counts is unchecked and no person has decided: that is never a zero. */
export function pointsOf({ report, override }: Mark, weights: Weights): number | null {
  if (override !== undefined) return override <= totalOf(weights) ? override : null;
  return report && isJudged(report, weights) ? earned(report, weights) : null;
}

/** What the program would score with the small edit that the search proved, when that is more. */
export function mendedPoints({ report }: Mark, weights: Weights): number | null {
  const mend = report?.faults[0]?.mend;
  return mend && earned(mend, weights) > earned(report, weights) ? earned(mend, weights) : null;
}

/** Why a person should look at this row, if one should. */
export function whyLook(mark: Mark, weights: Weights): string | null {
  const { submission, report, override, isOverrideOld } = mark;
  if (override !== undefined) {
    if (override > totalOf(weights)) return 'Your points are more than the total.';
    return isOverrideOld ? 'The program or its checks changed after you gave points.' : null;
  }
  if (!report) return null;
  if (!submission.program) return 'There is no program to check.';
  if (!isJudged(report, weights)) return 'Some checks could not be made.';
  return submission.isInDoubt ? 'Another file may be the one to mark.' : null;
}
