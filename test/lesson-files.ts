import { carryFunctions, functionsIn } from '../src/assignments/carry-functions.ts';
import { readLessonFolders, readPython } from '../src/course/lesson-folders.ts';
import { DEFAULT_SETTINGS } from '../src/settings/settings.ts';

export const FOLDERS = readLessonFolders();

export const folderOf = (slug: string) => FOLDERS.find((lesson) => lesson.slug === slug)!;

/** `name` may leave out `.py`. */
export function lessonFile(slug: string, name: string, settings = DEFAULT_SETTINGS) {
  return readPython(folderOf(slug), name.replace(/(\.py)?$/, '.py'), settings);
}

/** As a reader uses a code hint: each function in place of theirs, and anything new above them. */
export function withHint(source: string, hint: string) {
  const imports = hint.match(/^import .*\n/gm) ?? [];
  let result = imports.filter((line) => !source.includes(line)).join('') + source;
  for (const [name, text] of functionsIn(hint)) {
    const own = functionsIn(result).get(name);
    result = own ? result.replace(own, () => text) : carryFunctions(result, text, [name]);
  }
  return result;
}
