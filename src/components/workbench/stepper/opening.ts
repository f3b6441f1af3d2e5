// Where the stepper opens in the replay of a fault.
import { nameOf } from '../../../checker/calls.ts';
import type { Fault } from '../../../checker/report.ts';
import type { Place, RunResult } from '../../../python/protocol.ts';
import { eventsOf, startOfLastTurn } from '../../../python/transcript.ts';
import { lastIndex } from './snapshots.ts';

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

/** At the proved line, unless an edit may have moved it. Otherwise at the start of the turn. */
export function indexOfFault(result: RunResult, fault: Fault, isFresh: boolean): number {
  const call = fault.evidence.replay.calls?.at(-1);
  const turn = indexOfLastTurn(result, call && nameOf(call));
  return fault.place && fault.proved && isFresh ? indexOfPlace(result, fault.place, turn) : turn;
}
