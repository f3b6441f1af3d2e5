import type { PythonError } from '../python/protocol.ts';
import { explainError } from '../python/explain-error.ts';
import type { CheckResult, Evidence, Fault, Report, Verdict } from './report.ts';

/** What is the same in every file that makes one kind of mistake. */
export interface Mistake {
  readonly id: string;
  readonly lesson: string;
  readonly title: string;
  readonly cause: string;
}

export type Finding =
  | { readonly verdict: 'pass' }
  | { readonly verdict: 'unchecked'; readonly reason: string }
  /** `fault` is null when another check's fault already explains this one. */
  | { readonly verdict: 'fail'; readonly fault: Omit<Fault, 'check'> | null };

export interface Check {
  readonly id: string;
  readonly label: string;
  readonly findings: readonly Finding[];
}

export const PASS: Finding = { verdict: 'pass' };

/** Thrown by a judge that lacks what it needs. The message is the reason shown. */
export class CannotTell extends Error {}

export function unchecked(reason: string): Finding {
  return { verdict: 'unchecked', reason };
}

export function failed(
  { id, ...mistake }: Mistake,
  expected: string,
  evidence: Evidence,
  line = evidence.error?.line ?? null,
): Finding {
  return { verdict: 'fail', fault: { mistake: id, ...mistake, expected, line, evidence } };
}

export async function findingOf(judge: () => Finding | Promise<Finding>): Promise<Finding> {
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

/** Each check gives at most one fault, and each mistake is explained once. */
export function reportOf(checks: readonly Check[]): Report {
  const results: CheckResult[] = [];
  const faults: Fault[] = [];
  for (const { id, label, findings } of checks) {
    const finding = worstOf(findings) ?? PASS;
    const reason = finding.verdict === 'unchecked' && { reason: finding.reason };
    results.push({ id, label, verdict: finding.verdict, ...reason });
    const fault = finding.verdict === 'fail' && finding.fault;
    if (fault && !faults.some(({ mistake }) => mistake === fault.mistake))
      faults.push({ ...fault, check: id });
  }
  const verdict = worstOf(results)?.verdict ?? 'pass';
  return { verdict, checks: results, faults, missesAllowed: null, notes: [] };
}

/** The mistake, with the sentence for this error as its cause where there is one. */
export function causedBy(mistake: Mistake, error: PythonError): Mistake {
  return { ...mistake, cause: explainError(error) ?? mistake.cause };
}

export function isMistake(finding: Finding, ...mistakes: Mistake[]): boolean {
  return finding.verdict === 'fail' && mistakes.some(({ id }) => id === finding.fault?.mistake);
}
