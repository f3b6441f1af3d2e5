// An assignment made from a teacher's solution.py and cases.py, as JSON: each case with what the
// solution did, and never the solution itself.
import type { Files, FunctionCall, PythonValue, Script } from '../../python/protocol.ts';

/** What the solution printed between one typed line and the next question, as far as it counts. */
export interface Reply {
  /** The numbers that it worked out, as it wrote them. */
  readonly numbers: readonly string[];
  /** The numbers that it showed again unchanged, which a program need not show again. */
  readonly kept: readonly string[];
  /** Its words, without anything that varies. Replies with other words must be told apart. */
  readonly words: string;
  /** The key in the teacher's `replies` that it holds. */
  readonly kind?: string;
}

export interface Case extends Omit<FunctionCall, 'code'> {
  /** A call of a function. Left out, the whole file is run. */
  readonly code?: string;
  /** How many lines the solution read, and whether it then asked for more. */
  readonly reads: number;
  readonly isAsking: boolean;
  readonly returns?: PythonValue;
  /** With the same wording: the words that it printed. */
  readonly prints?: string;
  /** With free wording: its opening, and then its reply to each line. */
  readonly replies?: readonly Reply[];
}

export interface CaseCheck {
  readonly id: string;
  readonly label: string;
  readonly points: number;
  /** The teacher named it. Each of its cases then starts the program afresh. */
  readonly isNamed: boolean;
  readonly cases: readonly Case[];
  /** Calls derived from hers. They may veto a mend, and never fail a student. */
  readonly spare: readonly Case[];
}

export interface Cases {
  readonly checks: readonly CaseCheck[];
  /** By a phrase of the solution's: the words, one of which a program must say in its place. */
  readonly phrases: Readonly<Record<string, readonly string[]>>;
  /** Data files that the programs may open. */
  readonly files: Files;
}

export type Trial = Pick<Case, 'code' | 'lines' | 'picks'>;

export const STARTER = 'starter.py';
export const SOLUTION = 'solution.py';
export const CASES = 'cases.py';
export const LOAD_ONLY = { seed: 1, lines: [] };

/** The runs that try these cases, each with the cases that it covers, in their order. */
export function runsFor<Each extends Trial>(
  cases: readonly Each[],
  isAlone: boolean,
): { script: Script; cases: Each[] }[] {
  const together = cases.filter(({ code, picks }) => code && !picks && !isAlone);
  const groups = [
    together,
    ...cases.filter((each) => !together.includes(each)).map((one) => [one]),
  ];
  return groups.flatMap((group) => {
    const calls = group.flatMap(({ code, lines, picks }) => (code ? { code, lines, picks } : []));
    const [{ lines = [], picks } = {}] = group;
    const script = calls.length > 0 ? { ...LOAD_ONLY, calls } : { ...LOAD_ONLY, lines, picks };
    return group.length > 0 ? { script, cases: group } : [];
  });
}
