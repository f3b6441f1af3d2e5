// The `runs` check. It looks back over every position that the other checks reached.
import type { Check } from '../../checker/assignment.ts';
import { CannotJudge, PASS, unchecked, type Finding } from '../../checker/finding.ts';
import type { Runner } from '../../checker/runner.ts';
import { whatIsLacking } from '../../python/desktop.ts';
import { whatIsAbsent } from '../shared/absences.ts';
import { firstError } from '../shared/errors.ts';
import { eventsAt, evidenceAt, type Position } from './position.ts';

/** Why the error at this position may be no fault of the program's, if it may not be. */
export function excuseAt(position: Position<string>): string | undefined {
  const { error } = position;
  if (!error) return undefined;
  const isStandIn =
    error.message.includes('Lacking') ||
    eventsAt(position).some((event) => event.kind === 'plot' && event.lacking);
  return (
    whatIsLacking(error) ??
    (isStandIn ? 'The program uses a call that the stand-in for matplotlib lacks.' : undefined)
  );
}

/** Nothing can be judged of a program that stops at once for want of a file or a package. */
export function requirePresent(runner: Runner, position: Position<string>): void {
  const { next, error } = position;
  if (next !== 'over' && next !== 'error') return;
  const absent = whatIsAbsent(runner, [{ status: next, secret: '', error }]);
  if (absent) throw new CannotJudge(absent);
}

interface Subject {
  readonly conversation: { readonly reached: readonly Position<string>[] };
  /** Plays the start of the program, if no other check has. */
  readonly setUp: () => Promise<unknown>;
}

async function judge(
  { setUp, conversation }: Subject,
  others: readonly Finding[],
): Promise<Finding> {
  await setUp();
  const broken = conversation.reached.filter(({ error }) => error).sort((a, b) => a.to - b.to);
  const atFault = broken.filter((position) => !excuseAt(position));
  const [excuse] = broken.map(excuseAt);
  return firstError(atFault, others, evidenceAt) ?? (excuse ? unchecked(excuse) : PASS);
}

export const RUNS: Check<Subject> = {
  id: 'runs',
  label: 'Runs without an error',
  parts: [{ id: 'whole', looksBack: true, judge }],
};
