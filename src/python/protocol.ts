export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** One run of a program, from its first line. The same request always gives the same result. */
export interface RunRequest {
  readonly source: string;
  /** The name in tracebacks; hangman.py when left out. */
  readonly fileName?: string;
  /** Answers to `input()`, in order. The run stops at the first question with no answer. */
  readonly lines: readonly string[];
  readonly seed: number;
  /** Text files in the program's folder, by name. */
  readonly files?: Readonly<Record<string, string>>;
  /**
   * Functions to call. The file is then loaded as a module, so its `__main__` block does not run;
   * if its top level stops at `input()`, exits or raises, the calls use what it had defined by then.
   */
  readonly calls?: readonly FunctionCall[];
  readonly trace?: boolean;
  /** Report the words that the program picks, so that the checker knows the secret. */
  readonly watchPicks?: boolean;
  /** How many lines and jumps the program, and then each call, may take before it is stopped. */
  readonly stepBudget?: number;
}

export interface FunctionCall {
  readonly name: string;
  readonly args: readonly Json[];
  /** Answers to `input()` inside this call. */
  readonly lines?: readonly string[];
}

export type RunEvent =
  | { readonly kind: 'output'; readonly text: string }
  /** `site` tells one `input()` and its callers from another. `answer` is null while it waits. */
  | {
      readonly kind: 'input';
      readonly prompt: string;
      readonly answer: string | null;
      readonly site: string;
    };

export interface PythonError {
  /** The exception's class, such as `NameError`. */
  readonly type: string;
  readonly message: string;
  /** As Python prints it, with the student's frames only. */
  readonly traceback: string;
  readonly line: number | null;
  /** The text of that line. */
  readonly lineText: string;
}

/** Why a program was stopped: too many steps, too much output, memory or time. */
export type Limit = 'steps' | 'output' | 'memory' | 'time';

export type Ending =
  /** The last line ran, or the program called `exit()`. */
  | { readonly kind: 'finished' }
  /** Stopped at an `input()` with no answer. */
  | { readonly kind: 'waiting' }
  | { readonly kind: 'error'; readonly error: PythonError }
  | { readonly kind: 'runaway'; readonly limit: Limit; readonly line: number | null }
  /** The interpreter itself died. The next run gets a new one. */
  | { readonly kind: 'crashed'; readonly reason: string }
  /** Stop was pressed, or an earlier request in the batch ran away or crashed. */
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
  /** A function that does not exist ends in a `NameError` with no line. */
  readonly ending: Ending;
  /** What the function returned; null unless it finished. */
  readonly value: PythonValue | null;
}

export interface Variable {
  readonly name: string;
  readonly repr: string;
}

/** The moment before a line runs. */
export interface TraceStep {
  readonly line: number;
  /** `<module>` at the top level. */
  readonly functionName: string;
  readonly locals: readonly Variable[];
  readonly globals: readonly Variable[];
  /** How many of the run's events had happened by then. */
  readonly eventCount: number;
}

export interface Trace {
  readonly steps: readonly TraceStep[];
  /** True when the run had more steps than are kept. */
  readonly isCutShort: boolean;
}

/** What `choose_word` returned, or a word that `random.choice` did. */
export interface WordPick {
  readonly source: 'choose_word' | 'random';
  readonly value: PythonValue;
  /** How many of the run's events had happened by then. */
  readonly eventCount: number;
  /** The file's top-level `attempts` at that moment, if it is a whole number. */
  readonly attempts: number | null;
}

export interface RunResult {
  readonly events: readonly RunEvent[];
  readonly ending: Ending;
  readonly calls: readonly CallResult[];
  /** With calls, the trace and its event counts cover the top level and then each call in order. */
  readonly trace: Trace | null;
  /** Present when `watchPicks` asked for them. */
  readonly picks?: readonly WordPick[];
}

/**
 * Runs each request in a clean state and gives one result for each. A batch stops at its first
 * runaway or crash. Rejects only when Python cannot be loaded; calling again retries.
 */
export type RunPython = (requests: readonly RunRequest[]) => Promise<RunResult[]>;

export interface Python {
  readonly run: RunPython;
  /** Resolves when Python is up. `run` waits for this itself; call it to load early. */
  readonly start: () => Promise<void>;
  /** Discards the interpreter and ends any run as `stopped`. The next run gets a new one. */
  readonly stop: () => void;
}
