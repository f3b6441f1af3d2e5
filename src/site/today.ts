import type { Day } from '../engine/daily.ts';

const DAY_MS = 86_400_000;

/** By the reader's own calendar, so the word changes at their midnight. */
export function today(now = new Date()): Day {
  const midnight = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return { date: new Date(midnight).toISOString().slice(0, 10), number: midnight / DAY_MS };
}
