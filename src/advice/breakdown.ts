import type { Ending, RunResult } from '../python/protocol.ts';

/** The first error or runaway in a run. */
export function breakdownIn(result: RunResult): Ending | undefined {
  return [result, ...result.calls].find(
    ({ ending }) => ending.kind !== 'finished' && ending.kind !== 'waiting',
  )?.ending;
}

/** Whether a run gets past the error of an earlier one, and then meets another. */
export function breaksLater(before: RunResult, after: RunResult): boolean {
  const [old, now] = [breakdownIn(before), breakdownIn(after)];
  if (old?.kind !== 'error' || now?.kind !== 'error') return false;
  const [was, is] = [old.error, now.error];
  // A file that Python cannot read takes no steps.
  if (before.steps === 0)
    return after.steps > 0 || (is.place?.line ?? 0) > (was.place?.line ?? 0) + 1;
  return after.steps > before.steps && is.message !== was.message;
}
