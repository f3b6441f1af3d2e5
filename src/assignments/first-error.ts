import type { Assignment } from '../checker/assignment.ts';
import { failed, mistakeBehind, PASS, type Finding } from '../checker/finding.ts';
import type { Runner } from '../checker/runner.ts';
import type { Ending, PythonError } from '../python/protocol.ts';
import { LOAD_ONLY } from './cases/case.ts';

const LABEL = 'Runs as far as the starting file does';
const ENDS_EARLY = { id: 'ends-early', title: 'The program ends too early', cure: null };
const expecting = ({ wanted }: { wanted: string }): string =>
  `The starting file runs until it meets \`${wanted}\`.`;

export function hasReached(ending: Ending, expected: string): boolean {
  // Later lessons mend the error in the same file, and then the program asks a question.
  if (ending.kind !== 'error') return ending.kind === 'waiting';
  return `${ending.error.type}: ${ending.error.message}`.startsWith(expected);
}

/** Why `line` is not the one that failed, or null if it is. Backticks mark code. */
export function wrongLineReply({ place, traceback }: PythonError, line: number): string | null {
  if (line === place?.line) return null;
  return traceback.includes(`, line ${line},`)
    ? `Line ${line} is one of the calls that led to the error. Look lower in the traceback.`
    : `Python did not stop on line ${line}. Find the last \`line\` in the traceback, and read its number.`;
}

async function judgeRun(runner: Runner, expected: string): Promise<Finding> {
  const { ending, events } = await runner.run(LOAD_ONLY);
  if (hasReached(ending, expected)) return PASS;
  const error = ending.kind === 'error' ? ending.error : undefined;
  const evidence = { events, replay: LOAD_ONLY, ...(error && { error }) };
  const mistake = { ...(error ? mistakeBehind(error) : ENDS_EARLY), expected: expecting };
  return failed(mistake, evidence, { wanted: expected });
}

/** For an exercise that is to run the starter and read its error. */
export function firstErrorChecks(expected: string): Assignment<Runner>['checks'] {
  const parts = [{ id: 'reached', judge: (runner: Runner) => judgeRun(runner, expected) }];
  return [{ id: 'first-error', label: LABEL, parts }];
}
