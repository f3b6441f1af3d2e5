import { readLessonFolders, readPython } from '../src/course/lesson-folders.ts';
import { DEFAULT_SETTINGS } from '../src/settings/settings.ts';

export const FOLDERS = readLessonFolders();

export const folderOf = (slug: string) => FOLDERS.find((lesson) => lesson.slug === slug)!;

/** `name` may leave out `.py`. */
export function lessonFile(slug: string, name: string, settings = DEFAULT_SETTINGS) {
  return readPython(folderOf(slug), name.replace(/(\.py)?$/, '.py'), settings);
}
