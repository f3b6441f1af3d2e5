import { isSyntaxError } from '../python/explain-error.ts';
import type { CallResult, FunctionCall, Place, PythonError } from '../python/protocol.ts';
import { definitionsOf } from './code.ts';
import { parse } from '../syntax/parse.ts';
import { CannotTell } from './finding.ts';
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
  return (run.script.calls ?? []).flatMap((call, index) => {
    const result = run.calls[index];
    if (!result) return [];
    const error = result.ending.kind === 'error' ? result.ending.error : undefined;
    return [{ ...result, call, error, run, index }];
  });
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
    call: { text: call.code, returned: value?.repr ?? null },
    events,
    ...(error && error.place !== null && { error }),
    replay: { ...run.script, calls: run.script.calls?.slice(index - history, index + 1) },
  };
}

/** The function that a call starts with. */
export function nameOf({ code }: FunctionCall): string {
  return parse(code).find(({ kind }) => kind === 'VariableName')?.text ?? code;
}

/** Where the function is defined, to point the student at. */
export function definitionOf({ call, run: { program } }: Call): Place | null {
  const places = definitionsOf(program, nameOf(call)).map(({ place }) => place);
  return places.findLast(({ file }) => file === places[0]?.file) ?? null;
}

/** Whether the program has no such function to call. Throws when it may well have one. */
export function isUndefined(call: Call): boolean {
  // An error with no place came before any line of the function ran.
  if (call.error?.place !== null) return false;
  if (call.error.type !== 'NameError') return call.error.type === 'TypeError';
  const name = nameOf(call.call);
  const { ending, program } = call.run;
  const isReadable = ending.kind !== 'error' || !isSyntaxError(ending.error);
  if (isReadable && !definitionOf(call)) return true;
  const isTopLevel = definitionsOf(program, name).some(
    ({ parent, place }) => parent?.kind === 'Script' && place.file === program.entry,
  );
  throw new CannotTell(
    isReadable && (!isTopLevel || ending.kind === 'finished')
      ? `\`${name}\` is inside a class, a block or another file, where the checker cannot call it.`
      : `The program stops before it has defined \`${name}\`.`,
  );
}
