import type { CallResult, RunEvent, RunRequest, RunResult } from './protocol.ts';
import type { Observations } from './replies.ts';

const NEVER_RAN: CallResult = { events: [], ending: { kind: 'stopped' }, value: null };

/** `parts` are the top level and then each call, as far as the run got. */
export function assembleResult(
  request: RunRequest,
  parts: readonly CallResult[],
  { trace, picks }: Observations = { trace: null },
): RunResult {
  const { events, ending } = parts[0] ?? NEVER_RAN;
  const calls = (request.calls ?? []).map((_, index) => parts[index + 1] ?? NEVER_RAN);
  return { events, ending, calls, trace, ...(picks && { picks }) };
}

export function endsBatch(result: RunResult): boolean {
  return [result, ...result.calls].some(({ ending }) =>
    ['runaway', 'crashed', 'stopped'].includes(ending.kind),
  );
}

/** Adds an event, keeping unbroken output as one. */
export function appendEvent(events: RunEvent[], event: RunEvent): void {
  const last = events.at(-1);
  if (last?.kind === 'output' && event.kind === 'output') {
    events[events.length - 1] = { kind: 'output', text: last.text + event.text };
  } else {
    events.push(event);
  }
}
