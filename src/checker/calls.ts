import type { CallResult, FunctionCall, PythonError } from '../python/protocol.ts';
import { callText } from './call-text.ts';
import type { Evidence } from './report.ts';
import type { Run } from './runner.ts';

/** One call of one of the program's functions, and how it went. */
export interface Call extends CallResult {
  readonly call: FunctionCall;
  readonly error: PythonError | undefined;
  readonly run: Run;
  readonly index: number;
}

export function callsOf(run: Run): Call[] {
  return (run.request.calls ?? []).flatMap((call, index) => {
    const result = run.calls[index];
    if (!result) return [];
    const error = result.ending.kind === 'error' ? result.ending.error : undefined;
    return [{ ...result, call, error, run, index }];
  });
}

export function isMissing({ error }: Call): boolean {
  return error?.type === 'NameError' && error.line === null;
}

/** Such a call fails before any line of the function runs. */
export function hasWrongParameters({ error }: Call): boolean {
  return error?.type === 'TypeError' && error.line === null;
}

export function hasPrinted({ events }: Call): boolean {
  return events.some((event) => event.kind === 'output' && event.text.trim() !== '');
}

/** `history` is how many of the calls before this one the replay must make as well. */
export function callEvidence(
  { call, value, events, error, run, index }: Call,
  history = 0,
): Evidence {
  return {
    call: { text: callText(call), returned: value?.repr ?? null },
    events,
    ...(error && error.line !== null && { error }),
    replay: { ...run.request, calls: run.request.calls?.slice(index - history, index + 1) },
  };
}

/** The line that defines a function, to point the student at. */
export function definitionLine({ call, run }: Call): number | null {
  const definition = new RegExp(`^\\s*def\\s+${call.name}\\b`);
  return run.request.source.split('\n').findLastIndex((line) => definition.test(line)) + 1 || null;
}
