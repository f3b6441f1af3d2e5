import type { Ending, RunEvent, RunResult, Variable } from '../../../python/protocol.ts';
import { eventsOf, startOfLastTurn } from '../../../python/transcript.ts';

/** A traced run, and the text that its line numbers belong to. */
export interface Recording {
  readonly source: string;
  readonly result: RunResult;
}

export interface ShownVariable extends Variable {
  /** True when the line before gave it a new value. */
  readonly hasChanged: boolean;
}

/** One stop of the stepper: before a line runs, or after the last one. */
export interface Moment {
  /** Null at the last stop. */
  readonly line: number | null;
  readonly functionName: string;
  readonly locals: readonly ShownVariable[];
  readonly globals: readonly ShownVariable[];
  readonly events: readonly RunEvent[];
}

export const TOP_LEVEL = '<module>';

export function lastEnding({ ending, calls }: RunResult): Ending {
  return calls.at(-1)?.ending ?? ending;
}

/** The place of the last stop, which shows how the run ended. */
export function lastPlace({ trace }: RunResult): number {
  return trace?.steps.length ?? 0;
}

/** Where the last turn or the last call begins, which is where a failed check goes wrong. */
export function placeOfLastTurn(result: RunResult, functionName?: string): number {
  const steps = result.trace?.steps ?? [];
  const start = startOfLastTurn(eventsOf(result));
  // The top level may have called the function too, before the checker did.
  const place = steps.findIndex((step) =>
    functionName
      ? step.functionName === functionName && step.eventCount >= result.events.length
      : step.eventCount >= start,
  );
  return place < 0 ? lastPlace(result) : place;
}

function compare(now: readonly Variable[], before: readonly Variable[]): ShownVariable[] {
  return now.map(({ name, repr }) => ({
    name,
    repr,
    hasChanged: before.find((variable) => variable.name === name)?.repr !== repr,
  }));
}

export function momentAt(result: RunResult, place: number): Moment {
  const steps = result.trace?.steps ?? [];
  const step = steps[place];
  const events = eventsOf(result);
  if (!step) {
    const { functionName = TOP_LEVEL, locals = [], globals = [] } = steps.at(-1) ?? {};
    const unchanged = { locals: compare(locals, locals), globals: compare(globals, globals) };
    return { line: null, functionName, ...unchanged, events };
  }
  // Back from a call, the locals are compared with what this function had when it made the call.
  const earlier = steps.slice(0, place);
  const lastHere = earlier.findLast(({ functionName }) => functionName === step.functionName);
  return {
    line: step.place.line,
    functionName: step.functionName,
    locals: compare(step.locals, lastHere?.locals ?? []),
    globals: compare(step.globals, earlier.at(-1)?.globals ?? []),
    events: events.slice(0, step.eventCount),
  };
}
