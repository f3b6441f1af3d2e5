import type { Fault, Report, Verdict } from '../checker/report.ts';
import { describePlace } from '../python/place.ts';
import type { Place, Program } from '../python/protocol.ts';
import type { Submission } from './submission.ts';

/** One row of a mark sheet. */
export interface Mark {
  readonly submission: Submission;
  /** Missing until the program has been checked. */
  readonly report?: Report;
  /** The search for the first fault's line has been made. */
  readonly isLocated?: boolean;
  /** Points that the marker gave, in place of the checker's. */
  readonly given?: Given;
  readonly comment?: string;
  /** What the marker had before them when they gave the points or began the comment. */
  readonly basis?: string;
  /** The marker's edited copies, by the index of the file that each is a copy of. */
  readonly copies?: Readonly<Record<number, Copy | undefined>>;
}

/** A share of the total, or the checks to be credited. Neither goes stale when a weight changes. */
export type Given = { readonly share: number } | { readonly checks: readonly string[] };

export interface Copy {
  readonly program: Program;
  /** Missing until the copy has been checked. */
  readonly report?: Report;
}

export function chosenIndex({ files, path }: Submission): number {
  return files.findIndex((file) => file.path === path);
}

export function copyOf({ submission, copies }: Mark): Copy | undefined {
  return copies?.[chosenIndex(submission)];
}

export function withCopy(mark: Mark, copy: Copy | undefined): Mark {
  return { ...mark, copies: { ...mark.copies, [chosenIndex(mark.submission)]: copy } };
}

export function verdictOn(report: Pick<Report, 'checks'> | undefined, id: string): Verdict {
  return report?.checks.find((check) => check.id === id)?.verdict ?? 'unchecked';
}

/** Why checks could not be made, and what else the checker noticed. */
export function notesIn(report: Report | undefined): string[] {
  const { checks = [], faults = [], notes = [] } = report ?? {};
  // Beside a fault, an unchecked result says only that the fault is in the way.
  const reasons = faults.length > 0 ? [] : checks.flatMap(({ reason }) => reason ?? []);
  return [...reasons, ...notes];
}

/** What a marker should know about a row. Backticks mark code. */
export function remarksOn({ submission, report }: Mark): string[] {
  const faults = report?.faults.map(({ title }) => title) ?? [];
  return [...new Set([...faults, ...submission.notes, ...notesIn(report)])];
}

/** The fault's place, unless it is only a judge's guess that no search has borne out. */
export function placeOf({ place, basis, proved, evidence }: Fault): Place | null {
  return basis || proved ? place : (evidence.error?.place ?? null);
}

/** Where the first fault is, in words. */
export function placeOfFault({ submission: { program }, report }: Mark): string | null {
  const fault = report?.faults[0];
  const place = fault && placeOf(fault);
  return program && place ? describePlace(program, place) : null;
}

/** How many of the rows have each fault, the commonest first. */
export function countFaults(marks: readonly Mark[]): [title: string, rows: number][] {
  const counts = new Map<string, number>();
  for (const { report } of marks) {
    for (const title of new Set(report?.faults.map((fault) => fault.title))) {
      counts.set(title, (counts.get(title) ?? 0) + 1);
    }
  }
  return [...counts].sort((a, b) => b[1] - a[1] || a[0].localeCompare(b[0]));
}

/** A fault that most of a class shares may be a rule of the lecturer's that the checker does not know. */
export function sharedByMost(marks: readonly Mark[]): [title: string, rows: number] | undefined {
  const [commonest] = countFaults(marks);
  const programs = marks.filter(({ submission, report }) => submission.program && report).length;
  return commonest && commonest[1] > Math.max(programs / 2, 2) ? commonest : undefined;
}
