import type { Json } from '../../python/protocol.ts';

/** A wrong answer that has a known cause. */
interface Slip {
  readonly id: string;
  readonly result: Json;
  readonly cause: string;
}

/** One call, with the engine's answer to it. */
export interface Example {
  readonly args: readonly Json[];
  readonly lines?: readonly string[];
  readonly wanted: Json;
  readonly slips?: readonly Slip[];
}

/** One function that a lesson asks for. */
export interface Exercise {
  readonly name: string;
  readonly examples: readonly Example[];
  /** Shown for a wrong answer that no slip explains. */
  readonly advice: string;
  /** Shown for an error of this type, in place of the general sentence. */
  readonly errors?: Readonly<Record<string, string>>;
}

export function returnsEarly(result: Json): Slip {
  const cause = 'A `return` inside the loop leaves on the first trip. Line it up with the `for`.';
  return { id: 'returns-early', result, cause };
}
