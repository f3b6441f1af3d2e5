// For pages and layouts, at build time. A name that is not found stops the build.
import { SOLUTION } from '../assignments/cases/case.ts';
import type { Puzzle } from '../assignments/puzzle.ts';
import { courseLessons, lessonNamed, lessonPython, settings } from './course.ts';
import { pythonExcerpt, splitExample, typeScriptExcerpt, type Example } from './excerpt.ts';
import { solvedPuzzle } from './make-puzzle.ts';
import { startingFile } from './starting-file.ts';

const ENGINE = import.meta.glob<string>('../engine/*.ts', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** `names` are functions or opening comments. */
export function pythonParts(slug: string, fileName: string, names: readonly string[]): string {
  const source = lessonPython(slug, fileName);
  const parts = names.map((name) => {
    const part = pythonExcerpt(source, name);
    if (part === null) throw new Error(`${fileName} in the lesson "${slug}" has no "${name}".`);
    return part;
  });
  return parts.join('\n\n');
}

export function engineFunctions(names: readonly string[]): string {
  const parts = names.map((name) => {
    const found = Object.values(ENGINE).map((source) => typeScriptExcerpt(source, name));
    const part = found.find((excerpt) => excerpt !== null);
    if (part === undefined) throw new Error(`The engine exports no function named "${name}".`);
    return part;
  });
  return parts.join('\n\n');
}

export function lessonExample(slug: string, name: string): Example {
  const example = splitExample(lessonPython(slug, `${name}.py`));
  if (!example) throw new Error(`${name}.py in the lesson "${slug}" has no "# Output:" line.`);
  return example;
}

/** The puzzle as it is when solved. Undefined when the course gives no answers, or the lesson adds no line. */
export function lessonPuzzle(slug: string): Puzzle | undefined {
  const lesson = lessonNamed(slug);
  if (!settings.answers || !lesson.hasExercise || lesson.stopsWith) return undefined;
  const { source } = startingFile(lesson, courseLessons(), settings);
  const solved = solvedPuzzle(source, lessonPython(slug, SOLUTION));
  return solved.some(({ isGap }) => isGap) ? solved : undefined;
}
