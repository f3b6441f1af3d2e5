import type { PythonError, RunEvent, RunPython, RunRequest } from '../python/protocol.ts';
import type { Settings } from '../settings/settings.ts';

/** Public: these are JSON keys and CSV columns. */
export const CHECK_IDS = [
  'runs',
  'choose-word',
  'display-word',
  'opening-blanks',
  'secret-kept',
  'invalid-guess',
  'repeated-guess',
  'letter-case',
  'hit',
  'miss',
  'win',
  'loss',
] as const;

export type CheckId = (typeof CHECK_IDS)[number];
export type Verdict = 'pass' | 'fail' | 'unchecked';

export interface CheckResult {
  /** One of CHECK_IDS, or in lessons 8 to 11 the name of a function. */
  readonly id: string;
  /** A few plain words for what is checked. */
  readonly label: string;
  readonly verdict: Verdict;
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
  /** Run this with `trace` to step through the same game. */
  readonly replay: RunRequest;
}

/** One cause, explained once. */
export interface Fault {
  /** Names the kind of mistake; the same in every file that makes it. */
  readonly mistake: string;
  readonly check: string;
  /** The slug of the lesson that teaches the cure. */
  readonly lesson: string;
  /** One line, the same for every fault of this kind. */
  readonly title: string;
  /** What should have happened in this game. */
  readonly expected: string;
  /** Why it usually happens. Backticks mark code, here and in `title` and `expected`. */
  readonly cause: string;
  readonly line: number | null;
  readonly evidence: Evidence;
}

export interface Report {
  readonly verdict: Verdict;
  readonly checks: readonly CheckResult[];
  /** The one to mend first comes first. */
  readonly faults: readonly Fault[];
  /** How many misses end the game, as measured; null when that could not be found. */
  readonly missesAllowed: number | null;
  readonly notes: readonly string[];
}

export interface CheckContext {
  readonly run: RunPython;
  readonly settings: Settings;
  /** Files the program may open, such as lowerwords.txt. */
  readonly files: Readonly<Record<string, string>>;
}
