// The console command, run from source on course.yaml as it stands.
import { fileURLToPath } from 'node:url';
import type { LessonChecks } from '../src/assignments/lesson-checks.ts';
import { runProgram } from '../src/cli/run-command.ts';
import { loadCourse } from '../src/course/load-course.ts';

// npm moves to the project's folder, but file names are typed from where the user is.
process.chdir(process.env.INIT_CWD ?? '.');

await runProgram(() => {
  const course = loadCourse(fileURLToPath(new URL('..', import.meta.url)));
  const exercises: Record<string, () => Promise<LessonChecks | undefined>> = {};
  for (const lesson of course.folders.filter(({ hasExercise }) => hasExercise)) {
    exercises[lesson.slug] = async () => {
      // Loaded here, so that a game does not wait for the checker.
      const { checksOf, forExercises } = await import('../src/course/exercises.ts');
      return (await forExercises(course, checksOf, [lesson]))[lesson.slug];
    };
  }
  const models = async (): Promise<string[]> =>
    (await import('../src/course/starting-file.ts')).modelPrints(course.folders, course.settings);
  return { ...course, exercises, models };
});
