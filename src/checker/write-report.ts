// Turns findings into a report. This is where a finding's values become sentences.
import { isSyntaxError } from '../python/explain-error.ts';
import type { Program } from '../python/protocol.ts';
import { isNamed, isSkeleton, partName, type Assignment, type Part } from './assignment.ts';
import { PASS, worstOf, type Finding } from './finding.ts';
import type { CheckResult, Fault, Report, Unread } from './report.ts';

/** By `CHECK.PART`. A part that is missing had nothing to say. */
export type Findings = ReadonlyMap<string, Finding>;

type Found = Finding & { readonly name: string; readonly part: Part<unknown> };

function faultIn(found: Found | undefined, check: string, program: Program | undefined): Fault[] {
  if (found?.verdict !== 'fail' || !found.fault || !program) return [];
  const { mistake, values, place, evidence } = found.fault;
  const { id, title, expected, cause, lacks, isSurplus, cure = found.name } = mistake;
  const { word = '', guesses = [] } = evidence.game ?? {};
  // `failed` has made sure that these are the values that the mistake takes.
  const facts = { word, guess: guesses.at(-1) ?? '', ...values } as never;
  return [
    {
      mistake: id,
      check,
      part: found.name,
      ...(isSkeleton(found.part) && { isSkeleton: true }),
      cure,
      ...(lacks && { lacks }),
      ...(isSurplus && { isSurplus }),
      title,
      values,
      expected: typeof expected === 'string' ? expected : expected(facts),
      cause: (typeof cause === 'function' ? cause(program) : cause) || null,
      place,
      proved: evidence.error !== undefined && isSyntaxError(evidence.error),
      evidence,
    },
  ];
}

/** Play before the skeleton's functions, and first a line that goes wrong before any guess. */
function rankOf({ isSkeleton, place, evidence }: Fault): number {
  if (isSkeleton) return 2;
  return place && !evidence.game?.guesses.length ? 0 : 1;
}

/** Each check gives at most one fault in play and one in a function. Each mistake is explained once. */
export function writeReport(assignment: Assignment, findings: Findings, program?: Program): Report {
  const checks: CheckResult[] = [];
  const all: Fault[] = [];
  for (const check of assignment.checks) {
    const found = check.parts.flatMap((part): Found[] => {
      const name = partName(check, part);
      const finding = findings.get(name);
      return finding ? [{ ...finding, name, part }] : [];
    });
    // What stands in for a later part is too little to earn the check a tick.
    if (found.every(({ part, verdict }) => part.until && verdict === 'pass')) continue;
    const inFunctions = found.filter(({ part }) => isSkeleton(part));
    const inPlay = found.filter(({ part }) => !isSkeleton(part));
    const worst = worstOf(found) ?? PASS;
    const reason = worst.verdict === 'unchecked' && { reason: worst.reason };
    const topic = inFunctions.length > 0 && { isSkeleton: true };
    checks.push({ id: check.id, label: check.label, verdict: worst.verdict, ...topic, ...reason });
    all.push(...[inFunctions, inPlay].flatMap((some) => faultIn(worstOf(some), check.id, program)));
  }
  const faults = all
    .filter((fault) => all.find(({ mistake }) => mistake === fault.mistake) === fault)
    .sort((a, b) => rankOf(a) - rankOf(b));
  const passes = [...findings.values()].filter((finding) => finding.verdict === 'pass');
  const unread = [...findings].flatMap(([part, found]) =>
    found.verdict === 'pass' && found.unread ? [{ part, quotes: found.unread }] : [],
  );
  return {
    assignment: assignment.id,
    verdict: worstOf(checks)?.verdict ?? 'pass',
    checks,
    parts: Object.fromEntries([...findings].map(([name, { verdict }]) => [name, verdict])),
    faults,
    missesAllowed: null,
    notes: [...new Set(passes.flatMap(({ note }) => note ?? []))].sort(),
    ...(unread.length > 0 && { unread }),
  };
}

/** The report once a person has read these messages. Unless they are right, their part does not pass. */
export function withUnreadAnswered(report: Report, answered: Unread, isRight: boolean): Report {
  const unread = report.unread?.filter((each) => each !== answered);
  if (isRight) return { ...report, unread };
  const [one, other] = answered.quotes;
  const reason = `After ${one.occasion} your program says \`${one.text}\`, and after ${other.occasion} it says \`${other.text}\`. Put them right, and check again.`;
  const checks = report.checks.map((check): CheckResult =>
    isNamed(answered.part, [check.id]) && check.verdict === 'pass'
      ? { ...check, verdict: 'unchecked', reason }
      : check,
  );
  const parts = { ...report.parts, [answered.part]: 'unchecked' as const };
  return { ...report, unread, checks, parts, verdict: worstOf(checks)?.verdict ?? 'pass' };
}
