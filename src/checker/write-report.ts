import { isSyntaxError } from '../python/explain-error.ts';
import { partName, type Assignment } from './assignment.ts';
import { PASS, worstOf, type Finding } from './finding.ts';
import type { CheckResult, Fault, Report } from './report.ts';

/** By `CHECK.PART`. A part that is missing had nothing to say. */
export type Findings = ReadonlyMap<string, Finding>;

type Found = Finding & { readonly name: string; readonly isSkeleton: boolean };

function faultIn(found: Found | undefined, check: string, code: string): Fault[] {
  if (found?.verdict !== 'fail' || !found.fault) return [];
  const { mistake, ...facts } = found.fault;
  const { id, title, causesInCode = [], cure = found.name } = mistake;
  const cause = causesInCode.find(([pattern]) => pattern.test(code))?.[1] ?? mistake.cause ?? null;
  const proved = facts.evidence.error !== undefined && isSyntaxError(facts.evidence.error);
  const topic = found.isSkeleton && { isSkeleton: true };
  return [{ mistake: id, check, part: found.name, ...topic, cure, title, cause, proved, ...facts }];
}

/** Play before the skeleton's functions, and first a line that goes wrong before any guess. */
function rankOf({ isSkeleton, place, evidence }: Fault): number {
  if (isSkeleton) return 2;
  return place && !evidence.game?.guesses.length ? 0 : 1;
}

/** Each check gives at most one fault in play and one in a function. Each mistake is explained once. */
export function writeReport(assignment: Assignment, findings: Findings, source = ''): Report {
  const code = source.replaceAll(/#.*/g, '');
  const checks: CheckResult[] = [];
  const all: Fault[] = [];
  for (const check of assignment.checks) {
    const found = check.parts.flatMap((part): Found[] => {
      const name = partName(check, part);
      const finding = findings.get(name);
      return finding ? [{ ...finding, name, isSkeleton: part.isSkeleton ?? false }] : [];
    });
    if (found.length === 0) continue;
    const worst = worstOf(found) ?? PASS;
    const reason = worst.verdict === 'unchecked' && { reason: worst.reason };
    const topic = found.some(({ isSkeleton }) => isSkeleton) && { isSkeleton: true };
    checks.push({ id: check.id, label: check.label, verdict: worst.verdict, ...topic, ...reason });
    for (const isSkeleton of [true, false]) {
      all.push(
        ...faultIn(worstOf(found.filter((each) => each.isSkeleton === isSkeleton)), check.id, code),
      );
    }
  }
  const faults = all
    .filter((fault) => all.find(({ mistake }) => mistake === fault.mistake) === fault)
    .sort((a, b) => rankOf(a) - rankOf(b));
  const notes = [...findings.values()].flatMap(
    (each) => (each.verdict === 'pass' && each.note) || [],
  );
  const unread = [...findings.values()].flatMap((each) =>
    each.verdict === 'pass' && each.unread ? [each.unread] : [],
  );
  const parts = Object.fromEntries([...findings].map(([name, { verdict }]) => [name, verdict]));
  const verdict = worstOf(checks)?.verdict ?? 'pass';
  return {
    assignment: assignment.id,
    verdict,
    checks,
    parts,
    faults,
    missesAllowed: null,
    notes: [...new Set(notes)].sort(),
    ...(unread.length > 0 && { unread }),
  };
}
