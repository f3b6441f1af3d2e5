import type { Panel } from './plot.ts';

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** Text files, by their paths in the program's folder. */
export type Files = Readonly<Record<string, string>>;

/** What a student wrote: the file to start, with its modules and its data. */
export interface Program {
  readonly entry: string;
  readonly files: Files;
}

/** A line in one of a program's files, counting from 1. */
export interface Place {
  readonly file: string;
  readonly line: number;
}

/** What is done with a program in one run. */
export interface Script {
  /** Answers to `input()`, in order. The run stops at the first question with no answer. */
  readonly lines: readonly string[];
  readonly seed: number;
  /**
   * Calls to make. The entry is then loaded as a module, so its `__main__` block does not run; if
   * its top level stops at `input()`, exits or raises, the calls use what it had defined by then.
   */
  readonly calls?: readonly FunctionCall[];
  readonly watch?: Watch;
  readonly picks?: readonly RandomPick[];
  /** The course's files, such as the word list. The program's own come first. */
  readonly files?: Files;
}

/** One run of a program, from its first line. The same request always gives the same result. */
export interface RunRequest extends Script {
  readonly program: Program;
  /** Other text for some of the program's modules. Cheap, and its errors have no traceback. */
  readonly trial?: Files;
  readonly trace?: boolean;
  /** How many steps the program, and then each call, may take without asking or ending. */
  readonly stepBudget?: number;
}

export interface FunctionCall {
  /** A Python expression, such as `score(True, 4)`. */
  readonly code: string;
  /** Names that the code may use, for values too long to write out. */
  readonly values?: Readonly<Record<string, Json>>;
  /** Answers to `input()` inside this call. */
  readonly lines?: readonly string[];
  readonly picks?: readonly RandomPick[];
}

/** What `random` is to pick. A range of `size` items is picked from by position instead. */
interface RandomPick {
  readonly value: string | number;
  readonly index?: number;
  readonly size?: number;
}

/** What to observe in a run, without changing anything that it does. */
export interface Watch {
  /** The program's functions, or `random.choice`, whose results are to be reported. */
  readonly functions?: readonly string[];
  /** Report also the variables that each of those functions has when it returns. */
  readonly locals?: boolean;
  /** Variables to report when the program stops to wait for a line. */
  readonly variables?: readonly string[];
  /** Report the words in the program's variables when it stops to wait for a line. */
  readonly heldWords?: boolean;
}

export type RunEvent =
  | { readonly kind: 'output'; readonly text: string; readonly place: Place | null }
  /** `site` tells one `input()` and its callers from another. `answer` is null while it waits. */
  | {
      readonly kind: 'input';
      readonly prompt: string;
      readonly answer: string | null;
      readonly site: string;
      readonly place: Place | null;
    }
  /** The stand-in for matplotlib showed a figure, or skipped the call that it is `lacking`. */
  | {
      readonly kind: 'plot';
      /** What a transcript says in its place. */
      readonly text: string;
      readonly panels: readonly Panel[];
      readonly lacking: string | null;
      readonly place: Place | null;
    };

/** What the tokens of an error's line show to be wrong with it. */
export type Slip = (typeof SLIPS)[number];
export const SLIPS = [
  'else-if',
  'else-with-test',
  'no-colon',
  'old-except',
  'stores-in-test',
  'stray-else',
] as const;

export interface PythonError {
  /** The exception's class, such as `NameError`. */
  readonly type: string;
  readonly message: string;
  /** As Python prints it, with the student's frames only. */
  readonly traceback: string;
  readonly place: Place | null;
  /** The text of that line. */
  readonly lineText: string;
  readonly slip?: Slip;
}

/** Why a program was stopped. All but `time` depend on the program alone. */
export type Limit = 'steps' | 'output' | 'memory' | 'time';

export type Ending =
  /** The last line ran, or the program called `exit()`. */
  | { readonly kind: 'finished' }
  /** Stopped at an `input()` with no answer. */
  | { readonly kind: 'waiting' }
  | { readonly kind: 'error'; readonly error: PythonError }
  | { readonly kind: 'runaway'; readonly limit: Limit; readonly place: Place | null }
  /** The interpreter itself died. The next run gets a new one. */
  | { readonly kind: 'crashed'; readonly reason: string }
  /** Python was released, or an earlier request in the batch ran away or crashed. */
  | { readonly kind: 'stopped' };

export interface PythonValue {
  /** The class, such as `tuple` or `NoneType`. */
  readonly type: string;
  readonly repr: string;
  /** Lists, tuples, sets and other containers become arrays; what JSON cannot hold becomes null. */
  readonly json: Json;
}

export interface CallResult {
  readonly events: readonly RunEvent[];
  /** A function that does not exist ends in a `NameError` with no place. */
  readonly ending: Ending;
  /** What the function returned; null unless it finished. */
  readonly value: PythonValue | null;
}

export interface Variable {
  readonly name: string;
  readonly repr: string;
}

/** The program's state before a line runs. */
export interface TraceStep {
  readonly place: Place;
  /** `<module>` at the top level. */
  readonly functionName: string;
  readonly locals: readonly Variable[];
  readonly globals: readonly Variable[];
  /** How many of the run's events had happened by then. */
  readonly eventCount: number;
}

interface Trace {
  readonly steps: readonly TraceStep[];
  /** True when the run had more steps than are kept. */
  readonly isCutShort: boolean;
}

/** What a watched function returned. */
export interface Returned {
  readonly name: string;
  readonly value: PythonValue;
  readonly locals?: Readonly<Record<string, PythonValue>>;
  /** How many of the run's events had happened by then. */
  readonly eventCount: number;
}

/** What was recorded over a whole run. A run that is cut off from outside records nothing. */
export interface Observations {
  /** With calls, the trace and its event counts cover the top level and then each call in order. */
  readonly trace: Trace | null;
  readonly returns: readonly Returned[];
  /** Those in variables of their own come first, then those inside short lists and objects. */
  readonly heldWords: readonly string[];
  /** For each of those, what holds it: `play.word`, or `<module>.words[]` for any item of a list. */
  readonly holders: readonly (readonly string[])[];
  /** The watched variables that the waiting line can see. */
  readonly variables: Readonly<Record<string, Json>>;
  /** How many steps it took: lines and jumps at first, then only jumps and calls. */
  readonly steps: number;
  /** Where each of the script's picks was found, as far as the program took them. */
  readonly picks: readonly { readonly index: number; readonly size: number }[];
}

export interface RunResult extends Observations {
  readonly events: readonly RunEvent[];
  readonly ending: Ending;
  readonly calls: readonly CallResult[];
}

/**
 * Runs each request in a clean state and gives one result for each. A batch stops at its first
 * runaway or crash, unless that is a trial's. Rejects only when Python cannot be loaded; calling
 * again retries.
 */
export type RunPython = (requests: readonly RunRequest[]) => Promise<RunResult[]>;

export interface Python {
  /**
   * Callers take turns. Once `signal` aborts, this turn rejects with its reason, and the other
   * turns go on. An interpreter that does not soon finish the unwanted batch is replaced.
   */
  readonly run: (requests: readonly RunRequest[], signal?: AbortSignal) => Promise<RunResult[]>;
  /** Resolves when Python is up. `run` waits for this itself; call it to load early. */
  readonly start: () => Promise<void>;
  /** Releases the interpreter, and a batch under way ends as `stopped`. A later run gets a new one. */
  readonly stop: () => void;
}
