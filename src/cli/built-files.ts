import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { ConsoleCourse } from './lesson.ts';

// This file is two folders deep in the package, both as source and compiled.
export const SITE_FOLDER = fileURLToPath(new URL('../../dist', import.meta.url));
export const COURSE_JSON = fileURLToPath(new URL('../../lib/course.json', import.meta.url));

/** The course as it was when the package was built, and already validated then. */
export function builtCourse(): ConsoleCourse {
  return JSON.parse(readFileSync(COURSE_JSON, 'utf8')) as ConsoleCourse;
}
