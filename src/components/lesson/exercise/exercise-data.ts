import type { LessonChecks } from '../../../assignments/lesson-checks.ts';
import type { FunctionCall } from '../../../python/protocol.ts';
import type { Settings } from '../../../settings/settings.ts';

/** What a lesson's author says about its exercise. */
export interface ExerciseOptions {
  /** Text in the starter to scroll the editor to. */
  readonly focus?: string;
  /** What Run should do so far, and when to press Stop. Backticks mark code. */
  readonly onRun: string;
  /** Calls whose returned values Run also shows. */
  readonly shows?: readonly FunctionCall[];
  readonly after?: 'plot' | 'strategy';
}

/** What the built page hands to the exercise, beside the starter in its text. */
export interface ExerciseData extends ExerciseOptions {
  readonly slug: string;
  readonly settings: Settings;
  /** The name that the work is saved under. */
  readonly file: string;
  readonly checks: LessonChecks;
  /** The lesson whose work this one builds on. */
  readonly previous?: {
    readonly slug: string;
    readonly number: number;
    /** Left out when the course gives no answers. */
    readonly solution?: string;
  };
}
