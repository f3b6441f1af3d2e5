import { MAX_SEED } from '../engine/random.ts';

/** Call it after mount, or the static build bakes one game in. */
export function randomSeed(): number {
  return Math.floor(Math.random() * MAX_SEED);
}
