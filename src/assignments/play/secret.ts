// Reads the secret from what Python saw the program pick.
import { isLetter } from '../../engine/letters.ts';
import type { Json, Returned, RunResult } from '../../python/protocol.ts';

/** The word in a value, be it the word alone or a pair in either order. */
export function wordIn(value: Json): string | null {
  const word = (Array.isArray(value) ? value : [value]).find((item) => typeof item === 'string');
  return word !== undefined && [...word].some(isLetter) ? word : null;
}

/** The pick that gave the game its word, among those made before this many events. */
export function pickBefore(result: RunResult, eventCount: number): Returned | undefined {
  const picks = result.returns.filter(
    (pick) => pick.eventCount <= eventCount && wordIn(pick.value.json) !== null,
  );
  return (
    picks.findLast(({ name }) => name === 'choose_word') ??
    picks.find(({ value: { json } }) => typeof json === 'string' && /^\p{L}+$/u.test(json))
  );
}

/** How many events had happened when `choose_word` was next called, after this many. */
export function restartAfter(result: RunResult, eventCount: number): number | undefined {
  return result.returns.find((pick) => pick.name === 'choose_word' && pick.eventCount > eventCount)
    ?.eventCount;
}
