import type { RunResult } from '../python/protocol.ts';
import { eventsOf, printedText } from '../python/transcript.ts';
import type { Edit } from './edits.ts';
import type { Trials } from './trials.ts';
import { behaviourOf, breakdownIn, type Witness } from './witnesses.ts';

/** An edit that changes what the program does, and so is worth a check. */
export interface Candidate {
  readonly edit: Edit;
  readonly cost: number;
  readonly behaviour: string;
  /** True when the failing game gets past its error, and then meets another. */
  readonly breaksLater: boolean;
}

/** Added to the cost of an edit that changes turns which were right, or not the failing game. */
const OFF_TARGET = 0.9;
/** Added for each `print` or `input` that the edited program no longer reaches. */
const SILENCED = 0.4;

function countVoices(results: readonly RunResult[]): number {
  return new Set(results.flatMap(eventsOf).map(({ place }) => place?.line)).size;
}

function breaksLater(before: RunResult, after: RunResult): boolean {
  const [old, now] = [breakdownIn(before), breakdownIn(after)];
  if (old?.kind !== 'error' || now?.kind !== 'error') return false;
  const [was, is] = [old.error, now.error];
  // A file that Python cannot read takes no steps.
  if (before.steps === 0)
    return after.steps > 0 || (is.place?.line ?? 0) > (was.place?.line ?? 0) + 1;
  return after.steps > before.steps && is.message !== was.message;
}

/** `rightSoFar` is how many events of the failing game came before the turn that went wrong. */
export async function sift(
  edits: readonly Edit[],
  [failing, ...others]: readonly [Witness, ...Witness[]],
  rightSoFar: number,
  trials: Trials,
): Promise<Candidate[]> {
  trials.countCompiling(edits);
  const firsts = await trials.run(edits, [failing]);
  const survivors = edits.flatMap((edit, index) => {
    const result = firsts[index]?.[0];
    const isLater = result !== undefined && breaksLater(failing.result, result);
    return result && (isLater || !breakdownIn(result)) ? [{ edit, result, isLater }] : [];
  });
  const rest = await trials.run(
    survivors.map(({ edit }) => edit),
    others,
  );

  const opening = printedText(failing.result.events.slice(0, rightSoFar));
  const original = [failing, ...others].map(({ result }) => behaviourOf(result));
  const voices = countVoices([failing, ...others].map(({ result }) => result));
  return survivors.flatMap(({ edit, result, isLater }, index) => {
    const results = rest[index] ?? [];
    const breaksOther = others.some(
      (other, place) => !breakdownIn(other.result) && results[place] && breakdownIn(results[place]),
    );
    const behaviours = [result, ...results].map(behaviourOf);
    if (breaksOther || behaviours.join() === original.join()) return [];
    const isOnTarget = behaviours[0] !== original[0] && behaviours[0]?.startsWith(opening);
    const silenced = Math.max(voices - countVoices([result, ...results]), 0);
    const cost = edit.cost + (isOnTarget ? 0 : OFF_TARGET) + silenced * SILENCED;
    return [{ edit, cost, behaviour: behaviours.join(), breaksLater: isLater }];
  });
}
