// The `runs` check. It looks back over every position that the other checks reached.
import {
  CannotJudge,
  failed,
  mistakeBehind,
  PASS,
  unchecked,
  type Finding,
} from '../../checker/finding.ts';
import type { Runner } from '../../checker/runner.ts';
import { whatIsLacking } from '../../python/desktop.ts';
import { whatIsAbsent } from '../play/absences.ts';
import { explains } from '../play/runs.ts';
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

export function judgeErrors(
  reached: readonly Position<string>[],
  others: readonly Finding[],
): Finding {
  const broken = reached.filter(({ error }) => error).sort((a, b) => a.to - b.to);
  const atFault = broken.filter((position) => !excuseAt(position));
  const first = atFault.find(({ error }) => error && !others.some((one) => explains(one, error)));
  if (first?.error) {
    const expected = 'The program should run without an error.';
    return failed(mistakeBehind(first.error), expected, evidenceAt(first));
  }
  if (atFault.length > 0) return { verdict: 'fail', fault: null };
  const excuse = broken.map(excuseAt)[0];
  return excuse ? unchecked(excuse) : PASS;
}
