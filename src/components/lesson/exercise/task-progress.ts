import { isNamed } from '../../../checker/assignment.ts';
import type { Fault, Report } from '../../../checker/report.ts';
import type { Tick } from './task-list.ts';

/** The checks, or parts of them, that one task asks for. */
export type TaskChecks = readonly string[];

/** A task that could not be judged, as after a syntax error, keeps the tick that it had. */
export function ticksAfter(
  { parts, verdict }: Pick<Report, 'parts' | 'verdict'>,
  tasks: readonly TaskChecks[],
  before: readonly Tick[],
): Tick[] {
  return tasks.map((names, index) => {
    const verdicts = Object.keys(parts).flatMap((part) =>
      isNamed(part, names) ? parts[part] : [],
    );
    const hasPassed = verdicts.length > 0 && verdicts.every((each) => each === 'pass');
    if (hasPassed || verdict === 'pass') return 'good';
    return before[index] && !verdicts.includes('fail') ? 'was-good' : '';
  });
}

/**
 * True when the task in hand got its tick, and the student has yet to read the one after it. A
 * mistake in a new task can take the ticks off earlier ones, so that task is the `furthest` that
 * has been the current one.
 */
export function isOneTaskOn(
  before: readonly Tick[],
  after: readonly Tick[],
  furthest = 0,
): boolean {
  const current = before.indexOf('');
  return current >= 0 && after.indexOf('') === Math.max(current, furthest) + 1;
}

/** The faults in the order of their tasks. An error, or a fault of no task, keeps the lead. */
export function inTaskOrder(faults: readonly Fault[], tasks: readonly TaskChecks[]): Fault[] {
  const taskOf = ({ part }: Fault): number => tasks.findIndex((names) => isNamed(part, names));
  const rank = (fault: Fault): number => (taskOf(fault) < 0 ? tasks.length : taskOf(fault));
  const [first] = faults;
  if (!first || first.evidence.error || taskOf(first) < 0) return [...faults];
  return faults.toSorted((one, other) => rank(one) - rank(other));
}
