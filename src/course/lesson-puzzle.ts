// For pages, at build time: importing this from an island would publish the answers.
import type { Puzzle } from '../assignments/puzzle.ts';
import { settings } from './course.ts';
import { courseLessons, lessonNamed, lessonPython } from './lessons.ts';
import { solvedPuzzle } from './make-puzzle.ts';
import { SOLUTION, startingFile } from './starting-file.ts';

/** The puzzle as it is when solved. Undefined when the course gives no answers, or the lesson adds no line. */
export function lessonPuzzle(slug: string): Puzzle | undefined {
  const lesson = lessonNamed(slug);
  if (!settings.answers || !lesson.hasExercise || lesson.stopsWith) return undefined;
  const { source } = startingFile(lesson, courseLessons(), settings);
  const solved = solvedPuzzle(source, lessonPython(slug, SOLUTION));
  return solved.some(({ isGap }) => isGap) ? solved : undefined;
}
