// Runs before Astro, which would bury a mistake in course.yaml in a stack trace.
import { print, warn } from '../src/cli/terminal.ts';
import { loadCourse } from '../src/course/load-course.ts';
import { describeReading } from '../src/words/describe-list.ts';
import { InputError } from '../src/words/input-error.ts';

const SKIPPED_SHOWN = 20;

try {
  print(describeReading(loadCourse(), SKIPPED_SHOWN));
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  warn([error.message]);
  process.exitCode = 1;
}
