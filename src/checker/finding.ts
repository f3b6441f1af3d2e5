import { explainError, isSyntaxError } from '../python/explain-error.ts';
import type { PythonError } from '../python/protocol.ts';
import type { Evidence, Fault, UnreadPair, Verdict } from './report.ts';

/** What is the same in every file that makes one kind of mistake. */
export interface Mistake {
  readonly id: string;
  readonly title: string;
  readonly cause?: string | null;
  /** Causes that name some code. One is given only to a program that its pattern finds it in. */
  readonly causesInCode?: readonly (readonly [RegExp, string])[];
  /** The part whose lesson teaches the cure, if not the part that finds it. Null for none. */
  readonly cure?: string | null;
  /** True when a game can play rightly despite it, so that it excuses no other fault. */
  readonly sparesPlay?: boolean;
}

export type Finding =
  | { readonly verdict: 'pass'; readonly note?: string; readonly unread?: UnreadPair }
  | { readonly verdict: 'unchecked'; readonly reason: string }
  /** `fault` is null when another check's fault already explains this one. */
  | {
      readonly verdict: 'fail';
      readonly fault:
        (Pick<Fault, 'expected' | 'evidence' | 'place'> & { readonly mistake: Mistake }) | null;
    };

export const PASS: Finding = { verdict: 'pass' };

/** Thrown by a judge that lacks what it needs. The message is the reason shown. */
export class CannotTell extends Error {}

/** Thrown when nothing about the program can be judged here, such as for want of a package. */
export class CannotJudge extends Error {}

export function unchecked(reason: string): Finding {
  return { verdict: 'unchecked', reason };
}

export function failed(
  mistake: Mistake,
  expected: string,
  evidence: Evidence,
  place = evidence.error?.place ?? null,
): Finding {
  return { verdict: 'fail', fault: { mistake, expected, place, evidence } };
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

/** The mistake, with the sentence for this error as its cause where there is one. */
export function causedBy(mistake: Mistake, error: PythonError): Mistake {
  return { ...mistake, cause: explainError(error) ?? mistake.cause };
}

export function mistakeBehind(error: PythonError): Mistake {
  const mistake = isSyntaxError(error)
    ? { id: 'syntax-error', title: 'Python cannot read the file' }
    : error.type === 'UnboundLocalError'
      ? { id: 'global-assigned', title: 'A function uses a variable that has no value there' }
      : { id: 'error', title: 'The program stops with an error' };
  return causedBy({ ...mistake, cure: null }, error);
}
