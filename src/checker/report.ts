import type {
  Files,
  Json,
  Place,
  PythonError,
  RunEvent,
  RunPython,
  Script,
} from '../python/protocol.ts';
import type { Settings } from '../settings/settings.ts';

export type Verdict = 'pass' | 'fail' | 'unchecked';

export interface CheckResult {
  readonly id: string;
  readonly label: string;
  readonly verdict: Verdict;
  /** True for a check of the skeleton's functions. The others are about how the program plays. */
  readonly isSkeleton?: boolean;
  /** Why the checker could not tell, when it could not. */
  readonly reason?: string;
}

/** What the checker did to show a fault, and what the program did in reply. */
export interface Evidence {
  /** The game that was played, up to the turn that went wrong. */
  readonly game?: { readonly word: string; readonly guesses: readonly string[] };
  /** The function call that was made, as Python, and the repr of what came back. */
  readonly call?: { readonly text: string; readonly returned: string | null };
  /** The program's side of the turn that went wrong. */
  readonly events: readonly RunEvent[];
  readonly error?: PythonError;
  /** Runs the same game, up to the end of that turn. */
  readonly replay: Script;
}

/** Lines of one file to take out, and the lines to put in their place. */
export interface Change extends Place {
  readonly removed: readonly string[];
  readonly added: readonly string[];
}

/** A small change, and one sentence about the slip that it mends, in the student's own names. */
interface Cure {
  readonly slip: string;
  readonly change: Change;
}

/** The first of up to three changes that were tried together, and cured a fault. */
export interface Mend extends Cure {
  /** The others. They too are numbered by the lines of the unchanged program. */
  readonly later?: readonly Cure[];
  /** What the program gets with all of them made. */
  readonly checks: readonly CheckResult[];
}

/** What stands behind a fault's place. With `none` it has no place. */
type Basis = 'change' | 'unwritten' | 'slip' | 'error' | 'none';

/** The facts of a fault, by name. `wanted` is what should have come, and `got` is what did. */
export type Values = Readonly<Record<string, Json | readonly Json[]>>;

/** One cause, explained once. Backticks mark code in all of its sentences. */
export interface Fault {
  /** Names the kind of mistake; the same in every file that makes it. */
  readonly mistake: string;
  readonly check: string;
  /** The part that found it, as `CHECK.PART`. */
  readonly part: string;
  /** True when the fault is in one of the skeleton's functions. Faults in play come first. */
  readonly isSkeleton?: boolean;
  /** The part whose lesson teaches the cure; null when none does. */
  readonly cure: string | null;
  /** What an unwritten part would leave out to give this fault: a test of the input, or some output. */
  readonly lacks?: 'test' | 'output';
  /** True when something is shown that must go. Altering it would only disguise it. */
  readonly isSurplus?: boolean;
  /** One line, the same for every fault of this kind. */
  readonly title: string;
  /** Absent from older stored reports. */
  readonly values?: Values;
  /** What should have happened in this game, as a sentence made from `values`. */
  readonly expected: string;
  /** Why it happens, when that can be said truly of this code. */
  readonly cause: string | null;
  readonly place: Place | null;
  /** True when an edit at `place` cured the fault, or Python itself rejects that line. */
  readonly proved: boolean;
  readonly evidence: Evidence;
  /** From the search: what the line at `place` did in the failing game, in its real values. */
  readonly did?: string;
  readonly mend?: Mend;
  /** Absent until the search has been made, and from older stored reports. */
  readonly basis?: Basis;
  /** One sentence on the slip that reading found at `place`, or on what is not written there. */
  readonly remark?: string;
  /** The function or the step that goes wrong, as words for a sentence. */
  readonly within?: string;
}

/** One of the program's messages, and what it was the answer to, such as `a hit`. */
interface Quote {
  readonly occasion: string;
  readonly text: string;
}

/** Two messages that should mean opposite things, in words that the checker cannot read. */
export interface Unread {
  /** The part that met them, as `CHECK.PART`. */
  readonly part: string;
  readonly quotes: readonly [Quote, Quote];
}

export interface Report {
  /** The id of the assignment that was checked. */
  readonly assignment?: string;
  readonly verdict: Verdict;
  readonly checks: readonly CheckResult[];
  /** The verdict of each part that was judged, by `CHECK.PART`. */
  readonly parts: Readonly<Record<string, Verdict>>;
  /** The one to mend first comes first. */
  readonly faults: readonly Fault[];
  /** How many misses end the game, as measured; null when that could not be found. */
  readonly missesAllowed: number | null;
  readonly notes: readonly string[];
  /** For the student to look over. The checker gives them the benefit of the doubt. */
  readonly unread?: readonly Unread[];
}

export interface Options {
  readonly settings: Settings;
  /** Ask for no named functions, and go by what the program does. */
  readonly playOnly?: boolean;
}

export interface CheckContext extends Options {
  readonly run: RunPython;
  /** The course's files, which the program may open. */
  readonly files: Files;
}
