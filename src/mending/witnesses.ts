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
    .join('\n');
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
      if (request && result.ending.kind !== 'stopped') seen.push({ request, result });
    }
    return results;
  }
  await checkProgram(assignment, program, { ...context, run }, [part]);

  const length = ({ request, result }: Witness): number =>
    request.calls?.length ?? answersIn(result.events).length;
  // The later runs are the judge's own, and the earlier ones only found out how to play.
  const ranked = seen
    .filter((witness) => (witness.request.calls?.length ?? 0) <= MOST_CALLS)
    .reverse()
    .sort((a, b) => length(b) - length(a));
  const failing =
    ranked.find((witness) => !replay.calls && covers(witness, replay)) ??
    (await run([{ files: context.files, ...replay, program }]).then(() => seen.at(-1)));
  if (!failing) return undefined;

  // One for each way of ending, such as a win and a loss.
  const lastWords = ({ result }: Witness): string =>
    result.calls.length +
    nameOf(result.ending) +
    result.events.at(-1)?.place?.line +
    '/' +
    result.events.at(-2)?.place?.line;
  const others = new Map<string, Witness>([[lastWords(failing), failing]]);
  for (const witness of ranked) {
    if (!others.has(lastWords(witness))) others.set(lastWords(witness), witness);
  }
  return [failing, ...[...others.values()].slice(1, 1 + OTHER_WITNESSES)];
}
