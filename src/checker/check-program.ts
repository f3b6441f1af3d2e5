import type { Program } from '../python/protocol.ts';
import { isNamed, partName, type Assignment, type Part } from './assignment.ts';
import { CannotJudge, findingOf, unchecked, type Finding } from './finding.ts';
import type { CheckContext, Report } from './report.ts';
import { judgeRunaway } from './runaway.ts';
import { createRunner, Halt } from './runner.ts';
import { writeReport } from './write-report.ts';

interface NamedPart {
  readonly name: string;
  readonly label: string;
  readonly part: Part<unknown>;
}

function partsOf({ checks }: Assignment): NamedPart[] {
  const all = checks.flatMap((check) =>
    check.parts.map((part) => ({ name: partName(check, part), label: check.label, part })),
  );
  return all.filter(({ part }) => !all.some(({ name }) => name === part.until));
}

/** Adds to `findings` as it goes, so that they outlast a run that has to be stopped. */
async function judgeParts(
  parts: readonly NamedPart[],
  subject: unknown,
  findings: Map<string, Finding>,
  gates: readonly string[],
): Promise<void> {
  const started = new Map<string, Promise<void>>();

  async function judge({ name, part }: NamedPart): Promise<void> {
    const needed = parts.filter((other) => isNamed(other.name, part.needs ?? []));
    await Promise.all(needed.map(start));
    const lacking = needed.find((other) => findings.get(other.name)?.verdict === 'fail');
    const finding = lacking
      ? unchecked(`"${lacking.label}" must pass first.`)
      : await findingOf(() => part.judge(subject, [...findings.values()]));
    if (finding) findings.set(name, finding);
  }

  function start(named: NamedPart): Promise<void> {
    const judging = started.get(named.name) ?? judge(named);
    started.set(named.name, judging);
    return judging;
  }

  const early = parts.filter(({ part }) => !part.looksBack);
  for (const first of gates.flatMap((gate) => early.filter(({ name }) => name === gate))) {
    await start(first);
    if ((findings.get(first.name)?.verdict ?? 'pass') !== 'pass') return;
  }
  // Side by side, so that their runs travel to Python together.
  await Promise.all(early.map(start));
  for (const late of parts.filter(({ part }) => part.looksBack).reverse()) await start(late);
}

function allUnchecked(parts: readonly NamedPart[], reason: string): Map<string, Finding> {
  return new Map(parts.map(({ name }) => [name, unchecked(reason)]));
}

/** A report for a program that could not be checked at all. */
export function uncheckedReport(assignment: Assignment, reason: string): Report {
  return writeReport(assignment, allUnchecked(partsOf(assignment), reason));
}

/**
 * Plays a program and judges it on an assignment's checks. The parts named in `gates` are judged
 * first, in turn, and the report ends at the first of them that does not pass.
 */
export async function checkProgram(
  assignment: Assignment,
  program: Program,
  context: CheckContext,
  gates: readonly string[] = [],
): Promise<Report> {
  const parts = partsOf(assignment);
  const findings = new Map<string, Finding>();
  try {
    const subject = await assignment.prepare(createRunner(program, context), context);
    await judgeParts(parts, subject, findings, gates);
    const remarks = gates.length === 0 ? await assignment.remark?.(subject) : undefined;
    return { ...writeReport(assignment, findings), ...remarks };
  } catch (error) {
    if (error instanceof CannotJudge) return uncheckedReport(assignment, error.message);
    if (!(error instanceof Halt)) throw error;
    if (error.ending.kind === 'stopped') {
      return uncheckedReport(assignment, 'The check was stopped.');
    }
    // The first part that has no finding takes the blame, and keeps those before it.
    const place = Math.max(
      parts.findIndex(({ name }) => !findings.has(name)),
      0,
    );
    const [blamed, ...later] = parts.slice(place);
    const rest = allUnchecked(later, 'The check ended at a run that had to be stopped.');
    if (blamed) rest.set(blamed.name, judgeRunaway(error));
    return writeReport(assignment, new Map([...findings, ...rest]));
  }
}
