import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { carryFunctions, functionsIn } from '../assignments/carry-functions.ts';
import { SOLUTION, STARTER } from '../assignments/cases/case.ts';
import { fingerprintOf } from '../marking/same-programs.ts';
import { programOf } from '../python/program.ts';
import type { Settings } from '../settings/settings.ts';
import { lessonsSoFar, readPython, type LessonFolder } from './lesson-folders.ts';

export function hasFile({ path }: LessonFolder, name: string): boolean {
  return existsSync(join(path, name));
}

/** The functions that a lesson takes over from other files: those that both solutions define. */
export function carriedInto<Lesson extends LessonFolder>(
  lesson: LessonFolder,
  lessons: readonly Lesson[],
  settings: Settings,
): { from: Lesson; names: string[] }[] {
  const namesIn = (owner: LessonFolder): string[] =>
    hasFile(owner, SOLUTION) ? [...functionsIn(readPython(owner, SOLUTION, settings)).keys()] : [];
  return lessons
    .filter(({ slug, file }) => lesson.continues.includes(slug) && file !== lesson.file)
    .map((from) => ({
      from,
      names: namesIn(from).filter((name) => namesIn(lesson).includes(name)),
    }))
    .filter(({ names }) => names.length > 0);
}

/** The file as a reader has it on arriving, if they have given every earlier model answer. */
export function startingFile(
  lesson: LessonFolder,
  lessons: readonly LessonFolder[],
  settings: Settings,
): { path: string; source: string } {
  const owner = lessonsSoFar(lesson, lessons).at(-2) ?? lesson;
  const name = owner !== lesson && hasFile(owner, SOLUTION) ? SOLUTION : STARTER;
  const source = carriedInto(lesson, lessons, settings).reduce(
    (text, { from, names }) => carryFunctions(text, readPython(from, SOLUTION, settings), names),
    readPython(owner, name, settings),
  );
  return { path: join(owner.path, name), source };
}

/** The fingerprints of every starter and model answer, which many students may rightly hand in. */
export function modelPrints(lessons: readonly LessonFolder[], settings: Settings): string[] {
  return lessons.flatMap((lesson) =>
    [STARTER, SOLUTION]
      .filter((name) => hasFile(lesson, name))
      .flatMap((name) => fingerprintOf(programOf(name, readPython(lesson, name, settings))) ?? []),
  );
}
