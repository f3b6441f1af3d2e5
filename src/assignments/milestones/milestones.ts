// A lesson asks for a few lines at a time, and most parts cannot pass until a whole function is
// written. A milestone is a part that passes sooner. It is judged only while its goal fails, so it
// never changes a lesson's verdict. A whole game has none.
import { isNamed, partName, type Assignment, type Part } from '../../checker/assignment.ts';
import { findingOf, PASS, type Finding } from '../../checker/finding.ts';
import type { Runner } from '../../checker/runner.ts';

export interface Milestone<Subject = unknown> {
  readonly id: string;
  judge(runner: Runner, subject: Subject): Promise<Finding>;
}

/** The milestones on the way to one piece of work, in the order that they are written. */
export interface Route<Subject = unknown> {
  /** The checks or parts that pass when the work is done. The milestones join the first one's check. */
  readonly goal: readonly string[];
  /** A part of the next lesson, which ends the need for these milestones. */
  readonly until?: string;
  readonly milestones: readonly Milestone<Subject>[];
}

type Parts = readonly Part<unknown>[];

async function judgeInTurn(parts: Parts, subject: unknown): Promise<Finding> {
  for (const part of parts) {
    const finding = await findingOf(() => part.judge(subject, []));
    if (finding && finding.verdict !== 'pass') return finding;
  }
  return PASS;
}

/** A finding for each milestone. Reaching one counts for those before it too. */
async function judgeRoute(
  { milestones }: Route,
  goal: Parts,
  runner: Runner,
  subject: unknown,
): Promise<Finding[]> {
  const atGoal = await judgeInTurn(goal, subject);
  if (atGoal.verdict !== 'fail') return milestones.map(() => atGoal);
  const findings = await Promise.all(
    milestones.map((milestone) => findingOf(() => milestone.judge(runner, subject))),
  );
  const furthest = findings.findLastIndex(({ verdict }) => verdict === 'pass');
  return findings.map((finding, index) => (index <= furthest ? PASS : finding));
}

/** The assignment with the route's milestones before its goal, if it asks for all of that goal. */
export function withRoute(assignment: Assignment, route: Route): Assignment {
  const named = route.goal.map((name) =>
    assignment.checks.flatMap((check) =>
      check.parts.filter((part) => isNamed(partName(check, part), [name])),
    ),
  );
  const goal = named.flat();
  const [first] = goal;
  if (!first || named.some((parts) => parts.length === 0)) return assignment;

  // Every check of a program has a subject of its own.
  const runners = new WeakMap<object, Runner>();
  const judged = new WeakMap<object, Promise<Finding[]>>();
  const added = route.milestones.map(({ id }, index): Part<object> => ({
    id,
    needs: first.needs,
    looksAt: first.looksAt,
    until: route.until,
    async judge(subject) {
      const runner = runners.get(subject) as Runner;
      if (!judged.has(subject)) judged.set(subject, judgeRoute(route, goal, runner, subject));
      return (await judged.get(subject))?.[index] ?? null;
    },
  }));
  return {
    ...assignment,
    async prepare(runner, options) {
      const subject = (await assignment.prepare(runner, options)) as object;
      runners.set(subject, runner);
      return subject;
    },
    checks: assignment.checks.map((check) => ({
      ...check,
      parts: check.parts.flatMap((part) => (part === first ? [...added, part] : [part])),
    })),
  };
}
