// A few of the runs that showed a fault. An edit that changes none of them is not worth a check.
import type { Assignment } from '../checker/assignment.ts';
import { checkProgram } from '../checker/check-program.ts';
import type { CheckContext, Fault } from '../checker/report.ts';
import type { Ending, Program, RunRequest, RunResult, Script } from '../python/protocol.ts';
import { answersIn, printedText } from '../python/transcript.ts';

export interface Witness {
  readonly request: RunRequest;
  readonly result: RunResult;
}

const OTHER_WITNESSES = 2;
const MOST_CALLS = 40;

/** All that a check could see of a run. */
export function behaviourOf(result: RunResult): string {
  return [{ ...result, value: null }, ...result.calls]
    .map(({ events, ending, value }) => printedText(events) + nameOf(ending) + value?.repr)
    .join('\n')
    .concat(JSON.stringify(result.variables));
}

function nameOf(ending: Ending): string {
  return ending.kind === 'error' ? ending.error.type : ending.kind;
}

/** The first error or runaway in a run. */
export function breakdownIn(result: RunResult): Ending | undefined {
  return [result, ...result.calls].find(
    ({ ending }) => ending.kind !== 'finished' && ending.kind !== 'waiting',
  )?.ending;
}

/** What was typed and called. */
function movesOf({ request, result }: Witness): string[] {
  const calls = (request.calls ?? []).map((call) => JSON.stringify(call));
  return [...answersIn(result.events), ...calls];
}

function countDifferences(ones: readonly string[], others: readonly string[]): number {
  const shared = ones.filter((move) => others.includes(move)).length;
  return Math.max(ones.length, others.length) - shared;
}

/** Whether all that happens in this script happens in the witness too. */
export function covers({ request }: Witness, { seed, lines, calls = [] }: Script): boolean {
  const made = (request.calls ?? []).map((call) => JSON.stringify(call));
  return (
    request.seed === seed &&
    lines.every((line, index) => line === request.lines[index]) &&
    calls.length <= made.length &&
    calls.length > 0 === made.length > 0 &&
    calls.every((call) => made.includes(JSON.stringify(call)))
  );
}

/** The failing game first, played to its end, since a guess's cost may show only there. */
export async function findWitnesses(
  assignment: Assignment,
  program: Program,
  { part, evidence: { replay } }: Fault,
  context: CheckContext,
): Promise<[Witness, ...Witness[]] | undefined> {
  const seen: Witness[] = [];
  async function run(requests: readonly RunRequest[]): Promise<RunResult[]> {
    const results = await context.run(requests);
    for (const [index, result] of results.entries()) {
      const request = requests[index];
      if (!request || result.ending.kind === 'stopped') continue;
      // Variables count only for a fault that was found in them.
      const variables = replay.watch ? result.variables : {};
      seen.push({ request: { ...request, watch: replay.watch }, result: { ...result, variables } });
    }
    return results;
  }
  await checkProgram(assignment, program, { ...context, run }, [part]);

  // The later runs are the judge's own, and the earlier ones only found out how to play.
  const ranked = seen
    .filter((witness) => (witness.request.calls?.length ?? 0) <= MOST_CALLS)
    .reverse()
    .sort((a, b) => movesOf(b).length - movesOf(a).length);
  const failing =
    ranked.find((witness) => !replay.calls && covers(witness, replay)) ??
    (await run([{ files: context.files, ...replay, program }]).then(() => seen.at(-1)));
  if (!failing) return undefined;

  const chosen: [Witness, ...Witness[]] = [failing];
  for (let count = 0; count < OTHER_WITNESSES; count++) {
    // The least like those already chosen, such as a loss after a win.
    const unlikeness = (witness: Witness): number =>
      Math.min(...chosen.map((other) => countDifferences(movesOf(witness), movesOf(other))));
    const [next] = ranked.toSorted((a, b) => unlikeness(b) - unlikeness(a));
    if (next && unlikeness(next) > 0) chosen.push(next);
  }
  return chosen;
}
