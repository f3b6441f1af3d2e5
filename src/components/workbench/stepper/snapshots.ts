import type {
  Ending,
  Place,
  Program,
  RunEvent,
  RunResult,
  Variable,
} from '../../../python/protocol.ts';
import { eventsOf } from '../../../python/transcript.ts';

/** A traced run, and the code that its places belong to. */
export interface Recording {
  readonly program: Program;
  readonly result: RunResult;
}

export interface ShownVariable extends Variable {
  /** True when the line before gave it a new value. */
  readonly hasChanged: boolean;
}

/** One stop of the stepper: before a line runs, or after the last one. */
export interface Snapshot {
  /** Null at the last stop. */
  readonly place: Place | null;
  readonly functionName: string;
  readonly locals: readonly ShownVariable[];
  readonly globals: readonly ShownVariable[];
  readonly events: readonly RunEvent[];
}

export const TOP_LEVEL = '<module>';

export function lastEnding({ ending, calls }: RunResult): Ending {
  return calls.at(-1)?.ending ?? ending;
}

/** The index of the last stop, which shows how the run ended. */
export function lastIndex({ trace }: RunResult): number {
  return trace?.steps.length ?? 0;
}

function compare(now: readonly Variable[], before: readonly Variable[]): ShownVariable[] {
  return now.map(({ name, repr }) => ({
    name,
    repr,
    hasChanged: before.find((variable) => variable.name === name)?.repr !== repr,
  }));
}

export function snapshotAt(result: RunResult, index: number): Snapshot {
  const steps = result.trace?.steps ?? [];
  const step = steps[index];
  const events = eventsOf(result);
  if (!step) {
    const { functionName = TOP_LEVEL, locals = [], globals = [] } = steps.at(-1) ?? {};
    const unchanged = { locals: compare(locals, locals), globals: compare(globals, globals) };
    return { place: null, functionName, ...unchanged, events };
  }
  // Back from a call, the locals are compared with what this function had when it made the call.
  const earlier = steps.slice(0, index);
  const lastHere = earlier.findLast(({ functionName }) => functionName === step.functionName);
  return {
    place: step.place,
    functionName: step.functionName,
    locals: compare(step.locals, lastHere?.locals ?? []),
    globals: compare(step.globals, earlier.at(-1)?.globals ?? []),
    events: events.slice(0, step.eventCount),
  };
}
