// An error is reported once, by the `runs` check, and leaves unchecked whatever it cut short.
import { CannotTell, failed, mistakeBehind, type Finding } from '../../checker/finding.ts';
import type { Evidence } from '../../checker/report.ts';
import type { PythonError } from '../../python/protocol.ts';

/** A game, or a position in one. */
interface Played {
  readonly error?: PythonError;
}

/** What was played, provided that play got there and no error ended it. */
export function unbroken<Reached extends Played>(reached: Reached | undefined): Reached {
  if (!reached) throw new CannotTell('The game went another way before this could be tried.');
  if (reached.error) throw new CannotTell('An error stopped the game that tests this.');
  return reached;
}

/** The same error, or one where the result of a faulty function is used. */
function explains(finding: Finding, { type, place, lineText, message }: PythonError): boolean {
  const { error, call } = (finding.verdict === 'fail' && finding.fault?.evidence) || {};
  if (error?.type === type && error.place?.line === place?.line) return true;
  if (call?.returned === 'None' && message.includes('NoneType')) return true;
  return call !== undefined && lineText.includes(call.text.replace(/\(.*/, '('));
}

/** Fails with the first error that no other finding explains. Undefined when there is no error. */
export function firstError<Reached extends Played>(
  reached: readonly Reached[],
  others: readonly Finding[],
  evidenceFor: (broken: Reached) => Evidence,
): Finding | undefined {
  const first = reached.find(({ error }) => error && !others.some((one) => explains(one, error)));
  if (first?.error) {
    const expected = 'The program should run without an error.';
    return failed(mistakeBehind(first.error), expected, evidenceFor(first));
  }
  return reached.some(({ error }) => error) ? { verdict: 'fail', fault: null } : undefined;
}
