import type { LessonChecks } from '../../../assignments/lesson-checks.ts';
import type { Puzzle } from '../../../assignments/puzzle.ts';
import type { FunctionCall } from '../../../python/protocol.ts';
import type { Settings } from '../../../settings/settings.ts';

/** What a lesson's author says about its exercise. */
export interface ExerciseOptions {
  /** Text in the starter to send the editor to, for the tasks that name none. */
  readonly focus?: string;
  /** What Run should do so far, and when to press Stop. Backticks mark code. */
  readonly onRun?: string;
  /** Calls whose returned values Run also shows. */
  readonly shows?: readonly FunctionCall[];
  readonly after?: 'plot' | 'strategy';
}

/** A lesson's exercise.json, which keeps out of the page what only Python's users need. */
export interface ExerciseFile {
  readonly checks: LessonChecks;
  readonly settings: Settings;
  /** Left out when the course gives no answers. */
  readonly puzzle?: Puzzle;
  /** The solved puzzle's `placedPrints`. */
  readonly modelPrints?: readonly string[];
}

/** What the built page hands to the exercise, beside the starter in its text. */
export interface ExerciseData extends ExerciseOptions, ExerciseFile {
  readonly slug: string;
  /** The name that the work is saved under. */
  readonly file: string;
  /** The lessons whose work this one needs. */
  readonly buildsOn: readonly { readonly slug: string; readonly number: number }[];
  /** The file with those lessons done. Left out when the course gives no answers. */
  readonly workingCopy?: string;
  readonly isGrownLater: boolean;
  readonly carried: readonly Carried[];
  readonly next?: { readonly slug: string; readonly title: string };
}

/** Functions that the student wrote in an earlier lesson's file, and needs in this one. */
export interface Carried {
  readonly slug: string;
  readonly file: string;
  readonly names: readonly string[];
}
