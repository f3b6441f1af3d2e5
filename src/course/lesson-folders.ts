import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../words/input-error.ts';
import { describeMistake } from './course-file.ts';
import { LAST_CORE_LESSON } from '../settings/settings.ts';

const LESSONS_FOLDER = 'src/content/lessons';
const LESSON_FILE = 'index.mdx';
const FOLDER_NAME = /^\d\d(-[a-z\d]+)+$/;

const numberOf = (folder: string): number => Number.parseInt(folder);
const slugOf = (folder: string): string => folder.replace(/^\d+-/, '');

/** Each of these would otherwise leave a lesson out of the site without a word. */
function mistakeIn(root: string, folder: string, others: string[]): [string, string] | null {
  if (!FOLDER_NAME.test(folder)) {
    return ['this name', 'two digits, then small letters and hyphens, such as 12-my-lesson'];
  }
  if (!existsSync(join(root, folder, LESSON_FILE))) {
    return [`no ${LESSON_FILE}`, `a folder with the lesson in a file named ${LESSON_FILE}`];
  }
  const number = numberOf(folder);
  const rival = others.find((other) => numberOf(other) === number);
  if (number === 0 || (rival && number <= LAST_CORE_LESSON)) {
    const found = rival ? `the same number as ${rival}` : 'the number 0';
    return [found, `a number above ${LAST_CORE_LESSON} for a lesson that you add`];
  }
  const namesake = others.find((other) => slugOf(other) === slugOf(folder));
  return namesake ? [`the same name as ${namesake}`, 'a different name for each lesson'] : null;
}

/** The slugs of the lessons that a course may leave out, an instructor's own among them. */
export function extraLessonsIn(project: string): string[] {
  const root = join(project, LESSONS_FOLDER);
  const folders = readdirSync(root)
    .filter((name) => !name.startsWith('.'))
    .sort();
  for (const folder of folders) {
    const mistake = mistakeIn(
      root,
      folder,
      folders.filter((other) => other !== folder),
    );
    if (mistake) throw new InputError(describeMistake(`${LESSONS_FOLDER}/${folder}`, ...mistake));
  }
  return folders.slice(LAST_CORE_LESSON).map(slugOf);
}
