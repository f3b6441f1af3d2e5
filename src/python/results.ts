import type { CallResult, Ending, Observations, RunRequest, RunResult } from './protocol.ts';

const NEVER_RAN: CallResult = { events: [], ending: { kind: 'stopped' }, value: null };
const NOTHING_SEEN: Observations = {
  trace: null,
  returns: [],
  heldWords: [],
  holders: [],
  variables: {},
  picks: [],
  steps: 0,
};

/** `parts` are the top level and then each call, as far as the run got. */
export function assembleResult(
  request: RunRequest,
  parts: readonly CallResult[],
  observations = NOTHING_SEEN,
): RunResult {
  const { events, ending } = parts[0] ?? NEVER_RAN;
  const calls = (request.calls ?? []).map((_, index) => parts[index + 1] ?? NEVER_RAN);
  return { ...observations, events, ending, calls };
}

/** How the run was cut off, if it was. What follows a runaway or a crash is merely stopped. */
export function haltOf(result: RunResult): Ending | undefined {
  return [result, ...result.calls].find(({ ending }) =>
    ['runaway', 'crashed', 'stopped'].includes(ending.kind),
  )?.ending;
}

/** Whether the computer may be to blame: only the clock stopped the run, or Python itself died. */
export function isMishap(ending: Ending | undefined): boolean {
  return ending?.kind === 'crashed' || (ending?.kind === 'runaway' && ending.limit === 'time');
}
