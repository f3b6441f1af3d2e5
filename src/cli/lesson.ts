import type { LessonChecks } from '../assignments/lesson-checks.ts';
import type { Course } from '../settings/settings.ts';
import { quoted, UsageError } from './arguments.ts';

export interface ConsoleCourse extends Course {
  /** By slug. A clone works the checks out when they are asked for. */
  readonly exercises: Readonly<
    Record<string, LessonChecks | (() => Promise<LessonChecks | undefined>)>
  >;
  /** The fingerprints of its starters and model answers. */
  readonly models?: readonly string[] | (() => Promise<readonly string[]>);
}

export async function checksOfLesson(
  { exercises }: ConsoleCourse,
  slug: string,
): Promise<LessonChecks> {
  const found = Object.hasOwn(exercises, slug) ? exercises[slug] : undefined;
  const checks = typeof found === 'function' ? await found() : found;
  if (checks) return checks;
  const slugs = Object.keys(exercises).join(', ');
  throw new UsageError(
    `No lesson with an exercise is named ${quoted(slug)}. Choose from ${slugs}.`,
  );
}
