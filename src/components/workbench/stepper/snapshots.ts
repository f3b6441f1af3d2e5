import { nameOf } from '../../../checker/calls.ts';
import type { Fault } from '../../../checker/report.ts';
import { describePlace } from '../../../python/place.ts';
import { lineAt } from '../../../python/program.ts';
import type {
  Ending,
  Place,
  Program,
  RunEvent,
  RunResult,
  Variable,
} from '../../../python/protocol.ts';
import { eventsOf, shownText, startOfLastTurn } from '../../../python/transcript.ts';
import { describeEnding } from '../terminal/endings.ts';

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

/** What the line before did, and which line is next, to be read aloud. */
export function describeSnapshot({ program, result }: Recording, index: number): string {
  const { place, locals, globals, events } = snapshotAt(result, index);
  const before = index === 0 ? [] : snapshotAt(result, index - 1).events;
  const printed = shownText(events.slice(before.length)).trim();
  return [
    ...[...locals, ...globals]
      .filter(({ hasChanged }) => hasChanged)
      .map(({ name, repr }) => `${name} is now ${repr}.`),
    printed && `Output: ${printed.slice(0, 200)}`,
    place === null
      ? describeEnding(lastEnding(result), program)
      : `Next, ${describePlace(program, place)}: ${lineAt(program, place).trim()}`,
  ].join(' ');
}

/** Where the last turn or the last call begins, which is where a failed check goes wrong. */
function indexOfLastTurn(result: RunResult, functionName?: string): number {
  const steps = result.trace?.steps ?? [];
  const start = startOfLastTurn(eventsOf(result));
  // The top level may have called the function too, before the checker did.
  const index = steps.findIndex((step) =>
    functionName
      ? step.functionName === functionName && step.eventCount >= result.events.length
      : step.eventCount >= start,
  );
  return index < 0 ? lastIndex(result) : index;
}

/** A line that did not run is shown from a line that did, at most this far above it. */
const NEARBY_LINES = 5;

/** Where a line runs in the turn that starts at `turn`, or else where it last ran before that. */
export function indexOfPlace({ trace }: RunResult, { file, line }: Place, turn: number): number {
  const lines = (trace?.steps ?? []).map(({ place }) => (place.file === file ? place.line : NaN));
  // The step before the turn is the `input()` that began it.
  const inTurn = (wanted: number): number => lines.indexOf(wanted, Math.max(turn - 1, 0));
  const above = Array.from({ length: NEARBY_LINES }, (_, distance) => inTurn(line - distance - 1));
  return [inTurn(line), lines.lastIndexOf(line), ...above].find((index) => index >= 0) ?? turn;
}

/** Where a fault's replay opens: at the proved line if no edit has moved it, or else at its turn. */
export function indexOfFault(result: RunResult, fault: Fault, isFresh: boolean): number {
  const call = fault.evidence.replay.calls?.at(-1);
  const turn = indexOfLastTurn(result, call && nameOf(call));
  return fault.place && fault.proved && isFresh ? indexOfPlace(result, fault.place, turn) : turn;
}
