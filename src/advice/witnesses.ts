// A few of the runs that showed a fault. An edit that changes none of them is not worth a check.
import type { Assignment } from '../checker/assignment.ts';
import type { Fault } from '../checker/report.ts';
import type { Ending, RunResult, Script } from '../python/protocol.ts';
import { answersIn, eventsOf, printedText } from '../python/transcript.ts';
import type { Chain } from './chain.ts';
import type { Trials } from './trials.ts';

export interface Witness {
  readonly script: Script;
  readonly result: RunResult;
}

const OTHER_WITNESSES = 2;
const MOST_CALLS = 40;

/** All that a check could see of a run. */
export function behaviourOf(result: RunResult): string {
  const plots = eventsOf(result).flatMap((event) => (event.kind === 'plot' ? event.panels : []));
  // A half-written function shows what it does only in its variables.
  const locals = result.returns.flatMap((each) => (each.locals ? [each.locals] : []));
  return [{ ...result, value: null }, ...result.calls]
    .map(({ events, ending, value }) => printedText(events) + nameOf(ending) + value?.repr)
    .join('\n')
    .concat(JSON.stringify([result.variables, locals, plots]));
}

function nameOf(ending: Ending): string {
  return ending.kind === 'error' ? ending.error.type : ending.kind;
}

/** What was typed and called. */
function movesOf({ script, result }: Witness): string[] {
  const calls = (script.calls ?? []).map((call) => JSON.stringify(call));
  return [...answersIn(result.events), ...calls];
}

function countDifferences(ones: readonly string[], others: readonly string[]): number {
  const shared = ones.filter((move) => others.includes(move)).length;
  return Math.max(ones.length, others.length) - shared;
}

/** Whether all that happens in this script happens in the witness too. */
export function covers({ script }: Witness, { seed, lines, calls = [] }: Script): boolean {
  const made = (script.calls ?? []).map((call) => JSON.stringify(call));
  return (
    script.seed === seed &&
    lines.every((line, index) => line === script.lines[index]) &&
    calls.length <= made.length &&
    calls.length > 0 === made.length > 0 &&
    calls.every((call) => made.includes(JSON.stringify(call)))
  );
}

/** The failing game first, played to its end, since a guess's cost may show only there. */
export async function findWitnesses(
  trials: Trials,
  assignment: Assignment,
  chain: Chain,
  { part, evidence: { replay } }: Fault,
): Promise<Witness[]> {
  const seen: Witness[] = [];
  function hear(script: Script | undefined, result: RunResult): void {
    if (!script || result.ending.kind === 'stopped') return;
    if (script.watch?.locals !== replay.watch?.locals) return;
    // Variables count only for a fault that was found in them.
    const variables = replay.watch ? result.variables : {};
    seen.push({ script: { ...script, watch: replay.watch }, result: { ...result, variables } });
  }
  await trials.check(assignment, chain, [part], (run) => async (requests) => {
    const results = await run(requests);
    results.forEach((result, index) => hear(requests[index], result));
    return results;
  });

  // The later runs are the judge's own, and the earlier ones only found out how to play.
  const ranked = seen
    .filter((witness) => (witness.script.calls?.length ?? 0) <= MOST_CALLS)
    .reverse()
    .sort((a, b) => movesOf(b).length - movesOf(a).length);
  const played = ranked.find((witness) => !replay.calls && covers(witness, replay));
  if (!played) (await trials.run([chain], [replay])).flat().forEach((each) => hear(replay, each));

  const chosen = played ? [played] : seen.slice(-1);
  for (let count = 0; count < OTHER_WITNESSES; count++) {
    // The least like those already chosen, such as a loss after a win.
    const unlikeness = (witness: Witness): number =>
      Math.min(...chosen.map((other) => countDifferences(movesOf(witness), movesOf(other))));
    const [next] = ranked.toSorted((a, b) => unlikeness(b) - unlikeness(a));
    if (next && unlikeness(next) > 0) chosen.push(next);
  }
  return chosen;
}
