// Runs before Astro, which would bury a mistake in course.yaml or an exercise in a stack trace.
import { print, warn } from '../src/cli/terminal.ts';
import { forExercises, verifyExercise } from '../src/course/exercises.ts';
import { loadCourse } from '../src/course/load-course.ts';
import { describeReading } from '../src/words/describe-list.ts';
import { InputError } from '../src/words/input-error.ts';

const SKIPPED_SHOWN = 20;

try {
  const course = loadCourse();
  await forExercises(course, verifyExercise);
  print(describeReading(course, SKIPPED_SHOWN));
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  warn([error.message]);
  process.exitCode = 1;
}
