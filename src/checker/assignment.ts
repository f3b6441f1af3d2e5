import type { CallResult, Files, FunctionCall, PythonValue } from '../python/protocol.ts';
import type { Finding } from './finding.ts';
import type { Options, Report } from './report.ts';
import type { Runner } from './runner.ts';

/** A call whose right answer is known. */
export interface Example {
  readonly call: FunctionCall;
  readonly returns: PythonValue;
  readonly isRight: (result: CallResult) => boolean;
}

/** One thing that a check asks for. Outside its check, its name is `CHECK.PART`. */
export interface Part<Subject> {
  readonly id: string;
  /** Checks or parts. This one is judged after them, and is `unchecked` if one has failed. */
  readonly needs?: readonly string[];
  /** Parts whose faults can cause this one's. It is `unchecked` if it fails along with one. */
  readonly symptomOf?: readonly string[];
  /**
   * Left out, the part plays the program. `functions` calls the skeleton's functions by name, so
   * `playOnly` leaves it out. `findings` comes after the rest, the last check's first.
   */
  readonly looksAt?: 'functions' | 'findings';
  /** For a half-built program: it stands in for the part of this name, until that is asked for. */
  readonly until?: string;
  /** For a part that only makes calls: each of them, so that the search can count the right ones. */
  readonly examples?: readonly Example[];
  /** Null when the part has nothing to say about this program. */
  judge(subject: Subject, findings: readonly Finding[]): Finding | null | Promise<Finding | null>;
}

/** One row of a report, and one column of a mark sheet. */
export interface Check<Subject> {
  readonly id: string;
  /** A few plain words for what is checked. */
  readonly label: string;
  /** What it is worth, unless the course says otherwise. Left out, 1. */
  readonly points?: number;
  /** The first fault among them is the one reported. */
  readonly parts: readonly Part<Subject>[];
}

/** A task that a program can be checked against. `Subject` is what its judges share. */
export interface Assignment<Subject = unknown> {
  readonly id: string;
  readonly title: string;
  readonly fileName: string;
  /** How much this code looks like its programs, from 0 up. It picks a file, and judges nothing. */
  readonly look?: (code: string) => number;
  readonly checks: readonly Check<Subject>[];
  /** Data files that its programs may open, besides the course's. */
  readonly files?: Files;
  /** The same checks on calls that the teacher did not write. They may only veto a mend. */
  readonly spare?: Assignment;
  /** What it was narrowed from. The search must not spoil the parts that are still to be taught. */
  readonly whole?: Assignment;
  /** By check or part: how the starter's comment begins, under which its code is to be written. */
  readonly steps?: Readonly<Record<string, string>>;
  /** Learns how to play this program. */
  prepare(runner: Runner, options: Options): Subject | Promise<Subject>;
  /** What is worth telling besides the verdicts. */
  remark?(subject: Subject): Promise<Partial<Pick<Report, 'notes' | 'missesAllowed'>>>;
}

export function partName(check: { id: string }, part: { id: string }): string {
  return `${check.id}.${part.id}`;
}

/** A check's id stands for all of its parts. */
export function isNamed(part: string, names: readonly string[]): boolean {
  return names.some((name) => part === name || part.startsWith(`${name}.`));
}

/** The assignment as far as it has been taught: only these checks and parts. */
export function narrowed(assignment: Assignment, names: readonly string[]): Assignment {
  const checks = assignment.checks.map((check) => ({
    ...check,
    parts: check.parts.filter((part) => isNamed(partName(check, part), names)),
  }));
  const whole = assignment.whole ?? assignment;
  return { ...assignment, whole, checks: checks.filter(({ parts }) => parts.length > 0) };
}

/** A part's own examples, and its spare ones. */
export function examplesOf({ checks, spare }: Assignment, name: string): Example[] {
  return [...checks, ...(spare?.checks ?? [])].flatMap((check) =>
    check.parts.flatMap((part) => (partName(check, part) === name && part.examples) || []),
  );
}

export function isSkeleton({ looksAt }: Part<unknown>): boolean {
  return looksAt === 'functions';
}

export function hasSkeleton({ checks }: Assignment): boolean {
  return checks.some(({ parts }) => parts.some(isSkeleton));
}

export function withoutSkeleton(assignment: Assignment): Assignment {
  const names = assignment.checks.flatMap((check) =>
    check.parts.filter((part) => !isSkeleton(part)).map((part) => partName(check, part)),
  );
  return narrowed(assignment, names);
}

/** What one check may be worth. */
export const MOST_POINTS = 999;
