// For pages and layouts, at build time: importing this from an island would publish the answers.
import { settings } from './course.ts';
import { readPython } from './lesson-folders.ts';
import { lessonNamed } from './lessons.ts';

export function lessonPython(slug: string, fileName: string): string {
  return readPython(lessonNamed(slug), fileName, settings);
}
