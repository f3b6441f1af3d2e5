// A sheet as texts to store: one for its choices, and one for each row, so that an edit is cheap.
import { chooseProgram } from './choose-program.ts';
import type { Mark } from './mark.ts';
import type { Sheet } from './sheet.ts';
import type { HandIn } from './submission.ts';

const VERSION = 1;
const COURSE_WORDS = { isCourseWords: true };

type Head = Omit<Sheet, 'marks'> & { version: number; rows: number };
type Row = Omit<Mark, 'submission'> & { handIn: HandIn; path: string };

export function writeHead({ marks, ...choices }: Sheet): string {
  return JSON.stringify({ version: VERSION, ...choices, rows: marks.length } satisfies Head);
}

/** Throws when it is damaged, or of another version. */
export function readHead(text: string): Omit<Head, 'version'> {
  const { version, ...head } = JSON.parse(text) as Head;
  if (version !== VERSION) throw new Error(`The sheet is of version ${version}.`);
  return head;
}

/** Many students hand in the course's word list with their game, so only a sign of it is kept. */
export function writeRow({ submission, ...marking }: Mark, wordList: string): string {
  const { student, lms, id, files, path } = submission;
  const row: Row = { handIn: { student, lms, id, files }, path, ...marking };
  const words = wordList.trim();
  return JSON.stringify(row, (_, value: unknown) =>
    typeof value === 'string' && words !== '' && value.includes('\n') && value.trim() === words
      ? COURSE_WORDS
      : value,
  );
}

export function readRow(text: string, fileName: string, wordList: string): Mark {
  const { handIn, path, ...marking } = JSON.parse(
    text,
    (_, value: Partial<typeof COURSE_WORDS> | null) =>
      value?.isCourseWords === true ? wordList : value,
  ) as Row;
  return { submission: chooseProgram(handIn, fileName, path), ...marking };
}
