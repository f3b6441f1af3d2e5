import { explainError, isSyntaxError } from '../python/explain-error.ts';
import type { Place, Program, PythonError } from '../python/protocol.ts';
import type { Evidence, Fault, Unread, Values, Verdict } from './report.ts';

/** What is the same in every file that makes one kind of mistake. */
export interface MistakeKind extends Pick<Fault, 'lacks' | 'isSurplus'> {
  readonly id: string;
  readonly title: string;
  /** A cause that names some code is a function, which gives it only to a program with that code. */
  readonly cause?: string | null | ((program: Program) => string | false);
  /** The part whose lesson teaches the cure, if not the part that finds it. Null for none. */
  readonly cure?: string | null;
  /** True when a game can play rightly despite it, so that it excuses no other fault. */
  readonly sparesPlay?: boolean;
}

/** The secret of the game in the evidence, and the last guess at it. */
interface Moment {
  readonly word: string;
  readonly guess: string;
}

/** `Given` are the values that a finding of this mistake holds. */
export interface Mistake<Given = object> extends MistakeKind {
  /** The sentence on what should have happened. */
  readonly expected: string | ((facts: Given & Moment) => string);
}

/** What a judge found wrong. `writeReport` puts it into words. */
interface Failure {
  readonly mistake: Mistake<never>;
  readonly values: Values;
  readonly place: Place | null;
  readonly evidence: Evidence;
}

export type Finding =
  | { readonly verdict: 'pass'; readonly note?: string; readonly unread?: Unread['quotes'] }
  | { readonly verdict: 'unchecked'; readonly reason: string }
  /** `fault` is null when another check's fault already explains this one. */
  | { readonly verdict: 'fail'; readonly fault: Failure | null };

export const PASS: Finding = { verdict: 'pass' };

/** Thrown by a judge that lacks what it needs. The message is the reason shown. */
export class CannotTell extends Error {}

/** Thrown when nothing about the program can be judged here, such as for want of a package. */
export class CannotJudge extends Error {}

export function unchecked(reason: string): Finding {
  return { verdict: 'unchecked', reason };
}

export function failed(mistake: Mistake, evidence: Evidence): Finding;
export function failed<Given extends Values>(
  mistake: Mistake<NoInfer<Given>>,
  evidence: Evidence,
  values: Given,
  place?: Place | null,
): Finding;
export function failed(
  mistake: Mistake<never>,
  evidence: Evidence,
  values: Values = {},
  place = evidence.error?.place ?? null,
): Finding {
  return { verdict: 'fail', fault: { mistake, values, place, evidence } };
}

/** The same finding, with any fault in it counted as this kind of mistake. */
export function blamedOn(kind: MistakeKind, finding: Finding): Finding {
  if (finding.verdict !== 'fail' || !finding.fault) return finding;
  const mistake = { ...kind, expected: finding.fault.mistake.expected };
  return { ...finding, fault: { ...finding.fault, mistake } };
}

/** Whether it is a fault that can spoil what other parts see. */
export function spoilsPlay(finding: Finding | undefined): boolean {
  return finding?.verdict === 'fail' && !finding.fault?.mistake.sparesPlay;
}

export async function findingOf<Found>(
  judge: () => Found | Promise<Found>,
): Promise<Found | Finding> {
  try {
    return await judge();
  } catch (error) {
    if (error instanceof CannotTell) return unchecked(error.message);
    throw error;
  }
}

/** The first failure, or else the first doubt. */
export function worstOf<Item extends { readonly verdict: Verdict }>(
  items: readonly Item[],
): Item | undefined {
  return (
    items.find(({ verdict }) => verdict === 'fail') ??
    items.find(({ verdict }) => verdict === 'unchecked')
  );
}

/** Runs judges side by side, and passes when they all do. */
export async function judgeEach<Item>(
  items: readonly Item[],
  judge: (item: Item) => Finding | Promise<Finding>,
): Promise<Finding> {
  return worstOf(await Promise.all(items.map((item) => findingOf(() => judge(item))))) ?? PASS;
}

/** The mistake, with the sentence for this error as its cause. */
export function causedBy<Kind extends MistakeKind>(mistake: Kind, error: PythonError): Kind {
  return { ...mistake, cause: explainError(error) };
}

export function mistakeBehind(error: PythonError): MistakeKind {
  const mistake = isSyntaxError(error)
    ? { id: 'syntax-error', title: 'Python cannot read the file' }
    : error.type === 'UnboundLocalError'
      ? { id: 'global-assigned', title: 'A function uses a variable that has no value there' }
      : { id: 'error', title: 'The program stops with an error' };
  return causedBy({ ...mistake, cure: null }, error);
}
