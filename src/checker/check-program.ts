import type { Program } from '../python/protocol.ts';
import { isNamed, partName, withoutSkeleton, type Assignment, type Part } from './assignment.ts';
import { desktopNotes } from './desktop-notes.ts';
import { CannotJudge, findingOf, spoilsPlay, unchecked, type Finding } from './finding.ts';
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

  /** Judges these parts, and gives way to the first with a fault that can spoil others. */
  async function blockedBy(names: readonly string[] = []): Promise<Finding | undefined> {
    const named = parts.filter(({ name }) => isNamed(name, names));
    await Promise.all(named.map(start));
    const blocking = named.find(({ name }) => spoilsPlay(findings.get(name)));
    return blocking && unchecked(`"${blocking.label}" must pass first.`);
  }

  async function judge({ name, part }: NamedPart): Promise<void> {
    const finding =
      (await blockedBy(part.needs)) ??
      (await findingOf(() => part.judge(subject, [...findings.values()])));
    const excuse = finding?.verdict === 'fail' ? await blockedBy(part.symptomOf) : undefined;
    if (finding) findings.set(name, excuse ?? finding);
    else if (gates.includes(name))
      findings.set(name, unchecked('There is no longer anything to check.'));
  }

  function start(named: NamedPart): Promise<void> {
    const judging = started.get(named.name) ?? judge(named);
    started.set(named.name, judging);
    return judging;
  }

  const early = parts.filter(({ part }) => part.looksAt !== 'findings');
  for (const first of gates.flatMap((gate) => early.filter(({ name }) => name === gate))) {
    await start(first);
    if ((findings.get(first.name)?.verdict ?? 'pass') !== 'pass') return;
  }
  // Side by side, so that their runs travel to Python together.
  await Promise.all(early.map(start));
  for (const late of parts.filter((part) => !early.includes(part)).reverse()) await start(late);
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
  whole: Assignment,
  program: Program,
  context: CheckContext,
  gates: readonly string[] = [],
): Promise<Report> {
  const assignment = context.playOnly ? withoutSkeleton(whole) : whole;
  const parts = partsOf(assignment);
  const findings = new Map<string, Finding>();
  try {
    const subject = await assignment.prepare(createRunner(program, context), context);
    await judgeParts(parts, subject, findings, gates);
    const remarks = gates.length === 0 ? await assignment.remark?.(subject) : undefined;
    const report = writeReport(assignment, findings, program);
    const notes = [...(remarks?.notes ?? []), ...report.notes, ...desktopNotes(program)];
    return { ...report, ...remarks, notes };
  } catch (error) {
    if (error instanceof CannotJudge) {
      return { ...uncheckedReport(assignment, error.message), notes: desktopNotes(program) };
    }
    if (!(error instanceof Halt)) throw error;
    if (error.ending.kind === 'stopped') {
      return uncheckedReport(assignment, 'The check was stopped.');
    }
    // The first part that has no finding takes the blame, and keeps those before it.
    const place = parts.findIndex(({ name }) => !findings.has(name));
    const [blamed, ...later] = parts.slice(Math.max(place, 0));
    const rest = allUnchecked(later, 'The check ended at a run that had to be stopped.');
    if (blamed) rest.set(blamed.name, judgeRunaway(error));
    return writeReport(assignment, new Map([...findings, ...rest]), program);
  }
}
