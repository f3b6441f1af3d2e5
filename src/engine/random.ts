/** Like Python's `random.random`: each call gives a number from 0 up to, but not including, 1. */
export type Random = () => number;

export const MAX_SEED = 2 ** 32 - 1;

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** The same seed and stream always give the same numbers. Shared seeds depend on that. */
export function seededRandom(seed: number, stream = 0): Random {
  let counter = scramble(scramble(seed) + stream);
  return () => {
    counter = (counter + 0x9e3779b9) >>> 0;
    return scramble(counter) / 2 ** 32;
  };
}
