import { isSyntaxError } from '../python/explain-error.ts';
import { partName, type Assignment } from './assignment.ts';
import { PASS, worstOf, type Finding } from './finding.ts';
import type { CheckResult, Fault, Report } from './report.ts';

/** By `CHECK.PART`. A part that is missing had nothing to say. */
export type Findings = ReadonlyMap<string, Finding>;

function faultIn(finding: Finding, check: string, part: string): Fault | undefined {
  if (finding.verdict !== 'fail' || !finding.fault) return undefined;
  const { mistake, ...facts } = finding.fault;
  const { id, title, cause = null, cure = part } = mistake;
  const proved = facts.evidence.error !== undefined && isSyntaxError(facts.evidence.error);
  return { mistake: id, check, part, cure, title, cause, proved, ...facts };
}

/** Each check gives at most one fault, and each mistake is explained once. */
export function writeReport(assignment: Assignment, findings: Findings): Report {
  const checks: CheckResult[] = [];
  const faults: Fault[] = [];
  for (const check of assignment.checks) {
    const found = check.parts.flatMap((part) => {
      const name = partName(check, part);
      const finding = findings.get(name);
      return finding ? [{ ...finding, name }] : [];
    });
    if (found.length === 0) continue;
    const worst = worstOf(found) ?? { ...PASS, name: check.id };
    const reason = worst.verdict === 'unchecked' && { reason: worst.reason };
    checks.push({ id: check.id, label: check.label, verdict: worst.verdict, ...reason });
    const fault = faultIn(worst, check.id, worst.name);
    if (fault && !faults.some(({ mistake }) => mistake === fault.mistake)) faults.push(fault);
  }
  const parts = Object.fromEntries([...findings].map(([name, { verdict }]) => [name, verdict]));
  const verdict = worstOf(checks)?.verdict ?? 'pass';
  return {
    assignment: assignment.id,
    verdict,
    checks,
    parts,
    faults,
    missesAllowed: null,
    notes: [],
  };
}
