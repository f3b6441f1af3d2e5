import type { Assignment } from '../checker/assignment.ts';
import type { Report } from '../checker/report.ts';
import type { Settings } from '../settings/settings.ts';
import { chosenIndex, verdictOn, type Given, type Mark } from './mark.ts';

/** The points for each of an assignment's checks, by id and in order. */
export type Weights = Readonly<Record<string, number>>;

/** How a class is marked. */
export interface Scheme {
  readonly weights: Weights;
  readonly playOnly: boolean;
  /** How many times the lecturer has changed her own cases. */
  readonly edition?: number;
}

type Checked = Pick<Report, 'checks'>;

export function weightsFor({ id, checks }: Assignment, { points }: Settings): Weights {
  return Object.fromEntries(
    checks.map((check) => [check.id, points[id]?.[check.id] ?? check.points ?? 1]),
  );
}

/** Null unless it is a number from 0 to `most`, with a decimal point or comma. */
export function readPoints(typed: string, most: number): number | null {
  const points = Number(typed.replace(',', '.'));
  return /^\s*(\d+[.,]?\d*|[.,]\d+)\s*$/.test(typed) && points <= most ? rounded(points) : null;
}

export function rounded(points: number): number {
  return Math.round(points * 100) / 100;
}

export function totalOf(weights: Weights): number {
  return rounded(Object.values(weights).reduce((sum, weight) => sum + weight, 0));
}

/** Credit for the checks that this report passes. */
export function creditFor(report: Checked | undefined): Given {
  const passed = report?.checks.filter(({ verdict }) => verdict === 'pass') ?? [];
  return { checks: passed.map(({ id }) => id) };
}

/** From 0 to 1, and not rounded. */
export function shareOf(given: Given, weights: Weights): number {
  if ('share' in given) return given.share;
  const credited = given.checks.reduce((sum, id) => sum + (weights[id] ?? 0), 0);
  return credited / totalOf(weights) || 0;
}

export function pointsFor(given: Given, weights: Weights): number {
  return rounded(shareOf(given, weights) * totalOf(weights));
}

/** The points for the checks that passed. */
export function earned(report: Checked | undefined, weights: Weights): number {
  return pointsFor(creditFor(report), weights);
}

/** What the checker gives. Nothing while a check that counts is unchecked: that is never a zero. */
export function checkersCredit({ report }: Mark, weights: Weights): Given | undefined {
  const isJudged = Object.entries(weights).every(
    ([id, weight]) => weight === 0 || verdictOn(report, id) !== 'unchecked',
  );
  return report && isJudged ? creditFor(report) : undefined;
}

/** What the program would get with the changes that the search proved, when that is more. */
export function mendedCredit({ report }: Mark, weights: Weights): Given | undefined {
  const mend = report?.faults[0]?.mend;
  return mend && earned(mend, weights) > earned(report, weights) ? creditFor(mend) : undefined;
}

export function mendedPoints(mark: Mark, weights: Weights): number | null {
  const credit = mendedCredit(mark, weights);
  return credit ? pointsFor(credit, weights) : null;
}

/** Changes when a file arrives, another file is chosen, or the checks change; and changes back. */
export function basisOf({ submission }: Mark, { playOnly, edition }: Scheme): string {
  return [
    submission.files.length,
    chosenIndex(submission),
    playOnly,
    ...(edition ? [edition] : []),
  ].join();
}

/** Whether the marker's points or comment were meant for something other than what is there now. */
function isOutdated(mark: Mark, scheme: Scheme): boolean {
  return Boolean(mark.given ?? mark.comment?.trim()) && mark.basis !== basisOf(mark, scheme);
}

/** With nothing given, the row goes back to the checker's points. */
export function withGiven(mark: Mark, given: Given | undefined, scheme: Scheme): Mark {
  return { ...mark, given, basis: basisOf(mark, scheme) };
}

/** Writing a comment does not confirm outdated points. */
export function withComment(mark: Mark, comment: string, scheme: Scheme): Mark {
  const basis = isOutdated(mark, scheme) ? mark.basis : basisOf(mark, scheme);
  return { ...mark, comment, basis };
}

/** Why this may not be the program that the student is to be marked on. */
export function doubtAbout({ submission: { isUnclaimed, lookalike, rival } }: Mark): string | null {
  if (isUnclaimed) return 'This file did not come from your LMS. Say whose it is.';
  if (lookalike) return `This may be for another assignment: it looks like ${lookalike.title}.`;
  return rival ? `Another file may be the one to mark: ${rival}.` : null;
}

/** Whether one press may settle this row along with others, unread. */
export function isOpenToBulk(mark: Mark, scheme: Scheme): boolean {
  return !mark.given && !doubtAbout(mark) && !isOutdated(mark, scheme);
}

/** Why a person should look at this row, if one should. */
export function whyLook(mark: Mark, scheme: Scheme): string | null {
  const { submission, report, given } = mark;
  const { weights } = scheme;
  // Points cannot settle this, or the student's older file would be marked in its place.
  if (submission.isUnclaimed) return doubtAbout(mark);
  if (isOutdated(mark, scheme)) {
    const act = given ? `gave ${pointsFor(given, weights)}` : 'wrote your comment';
    return `The files or the checks changed after you ${act}.`;
  }
  if (totalOf(weights) === 0) return 'Every check is worth 0 points.';
  if (given) return shareOf(given, weights) > 1.001 ? 'Your points are more than the total.' : null;
  if (!report) return null;
  if (!submission.program) return 'There is no program to check.';
  return (
    doubtAbout(mark) ?? (checkersCredit(mark, weights) ? null : 'Some checks could not be made.')
  );
}

/** The row's grade, unless it needs a look or is still to be checked. Nothing else may leave. */
export function settled(mark: Mark, scheme: Scheme): Given | undefined {
  return whyLook(mark, scheme) ? undefined : (mark.given ?? checkersCredit(mark, scheme.weights));
}

export function pointsOf(mark: Mark, scheme: Scheme): number | null {
  const grade = settled(mark, scheme);
  return grade ? pointsFor(grade, scheme.weights) : null;
}
