import { dirname, isAbsolute, join } from 'node:path';
import { playableLengths } from '../engine/reveal.ts';
import { lengthOf } from '../engine/letters.ts';
import { decodeText } from '../words/decode-text.ts';
import { InputError } from '../words/input-error.ts';
import { readFileUpTo } from '../words/read-file.ts';
import { readWordFile } from '../words/read-word-file.ts';
import type { WordListReport, WordsRead } from '../words/word-list.ts';
import { refuse } from '../words/input-error.ts';
import { parseCourseFile, readWith, type CourseFile } from './course-file.ts';
import { isExtra, readLessonFolders, type LessonFolder } from './lesson-folders.ts';
import { settingsSchema } from './schema.ts';
import { BUILT_IN, type Course, type Settings } from '../settings/settings.ts';

const BUILT_IN_FILE = 'src/data/lowerwords.txt';
const CHOOSE_COLUMN = 'Set wordColumn to the heading or the number of the one you want, or to all.';

function fromFolder(folder: string, path: string): string {
  return isAbsolute(path) ? path : join(folder, path);
}

function readWords(file: CourseFile, path: string, column: Settings['wordColumn']): WordsRead {
  try {
    return readWordFile(path, CHOOSE_COLUMN, column);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const found = error.message.replaceAll('\n', '\n    ');
    const allowed = `${BUILT_IN}, or a text or CSV file of words, named from this file's folder`;
    refuse(file.placeOf(['wordList']), found, allowed);
  }
}

function requirePlayableLength(file: CourseFile, { settings, words }: Course): void {
  const range = settings.reveal.wordLength;
  if (playableLengths(words, range).length > 0) return;
  const lengths = [...new Set(words.map(lengthOf))].sort((a, b) => a - b);
  const found = `${range.min} to ${range.max}, and the word list has no word of such a length`;
  const allowed = `a range that includes one of the list's lengths: ${lengths.join(', ')}`;
  refuse(file.placeOf(['reveal', 'wordLength']), found, allowed);
}

/** The course in course.yaml, or in the file that COURSE_FILE names. Throws on any mistake. */
export function loadCourse(
  project = '.',
): Course & { readonly report: WordListReport; readonly folders: readonly LessonFolder[] } {
  const path = fromFolder(project, process.env.COURSE_FILE || 'course.yaml');
  const decoded = decodeText(readFileUpTo(path, Infinity));
  if (!decoded) throw new InputError(`${path}: This is not a text file. Save it as plain text.`);
  const file = parseCourseFile(decoded.text, path);
  const folders = readLessonFolders(project);
  const settings = readWith(file, settingsSchema(folders.filter(isExtra).map(({ slug }) => slug)));

  const { words, report } =
    settings.wordList === BUILT_IN
      ? readWords(file, join(project, BUILT_IN_FILE), undefined)
      : readWords(file, fromFolder(dirname(path), settings.wordList), settings.wordColumn);
  requirePlayableLength(file, { settings, words });
  return { settings, words, report, folders };
}
