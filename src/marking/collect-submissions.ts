import { decodeText } from '../words/decode-text.ts';
import { BatchTooLarge, findFiles } from './find-files.ts';
import { isProgram, nameOf } from './paths.ts';
import { studentFinder, type Student } from './students.ts';
import type { FoundFile, HandedInFile, Submission } from './submission.ts';

export type Collection =
  | {
      readonly kind: 'collected';
      readonly submissions: readonly Submission[];
      /** The paths of files that are not programs and belong to no student. */
      readonly passedOver: readonly string[];
    }
  | { readonly kind: 'refused'; readonly message: string };

// What students hand in by mistake. Any other lone file, such as a word list, is nobody's work.
const MISTAKEN_WORK = /\.(docx?|odt|pages|rtf|pdf|ipynb|py\.txt|png|jpe?g|heic|rar|7z)$/i;
const MOST_NAMED = 3;

const inOrder = new Intl.Collator('en', { numeric: true }).compare;

function listNames(files: readonly { path: string }[]): string {
  const names = files.slice(0, MOST_NAMED).map(({ path }) => nameOf(path) || 'an empty folder');
  const more = files.length - names.length;
  return names.join(', ') + (more > 0 ? ` and ${more} more` : '');
}

function describeProblems(files: readonly FoundFile[]): string[] {
  const unread = files.filter(({ problem }) => problem).slice(0, MOST_NAMED);
  return unread.map(({ path, problem }) => `${nameOf(path)} ${problem}.`);
}

function readProgram(student: string, file: FoundFile): Submission {
  const { path, bytes } = file;
  if (!bytes) return { student, path, source: null, notes: describeProblems([file]) };
  const decoded = decodeText(bytes);
  if (!decoded) {
    const notes = [`${nameOf(path)} is not a text file. It may be a document that was renamed.`];
    return { student, path, source: null, notes };
  }
  const { text, encoding } = decoded;
  const notes = [
    ...(text.trim() === '' ? ['The file is empty.'] : []),
    ...(encoding === 'UTF-8' ? [] : [`The file is saved as ${encoding}; Python expects UTF-8.`]),
  ];
  return { student, path, source: text, notes };
}

function couldBeGame({ path, source }: Submission): boolean {
  return !source?.trim() || source.includes('input') || /hangman[\W\d]*\.pyw?$/i.test(path);
}

function submissionsOf(student: string, files: readonly FoundFile[]): Submission[] {
  const others = files.filter(({ path }) => !isProgram(path));
  const programs = files
    .filter(({ path }) => isProgram(path))
    .map((file) => readProgram(student, file));
  if (programs.length === 0) {
    const notes = [`No .py file was handed in, only ${listNames(files)}.`];
    const path = files[0]?.path ?? '';
    return [{ student, path, source: null, notes: [...notes, ...describeProblems(files)] }];
  }
  // A module of words or drawings beside the game would otherwise get a failing row of its own.
  const games = programs.some(couldBeGame) ? programs.filter(couldBeGame) : programs;
  const helpers = programs.filter((program) => !games.includes(program));
  const shared = [
    ...(helpers.length > 0 ? [`Also handed in, and not checked: ${listNames(helpers)}.`] : []),
    ...describeProblems(others),
  ];
  return games.map((game) => ({ ...game, notes: [...game.notes, ...shared] }));
}

function groupByStudent(found: readonly FoundFile[]): { student: Student; files: FoundFile[] }[] {
  const studentOf = studentFinder(found.map(({ path }) => path));
  const groups = new Map<string, { student: Student; files: FoundFile[] }>();
  for (const [index, file] of found.entries()) {
    const student = studentOf(file.path);
    // Two lone programs of one name may be two students' work, so each keeps its row.
    const isTwin = student.isLoose && isProgram(file.path) && groups.has(student.key);
    const key = isTwin ? `${student.key}:${index}` : student.key;
    const group = groups.get(key) ?? { student, files: [] };
    group.files.push(file);
    groups.set(key, group);
  }
  return [...groups.values()];
}

function sortIntoRows(found: readonly FoundFile[]): Collection {
  const programs = found.filter(({ path }) => isProgram(path));
  if (programs.length === 0) {
    const only = found.length > 0 ? `, only ${listNames(found)}` : '';
    const cause = describeProblems(found).join(' ') || `No .py file was found${only}.`;
    return { kind: 'refused', message: `${cause} Give .py files, or a folder or a zip of them.` };
  }
  const others = found.filter(({ path }) => !isProgram(path));
  const submissions: Submission[] = [];
  const passedOver: string[] = [];
  for (const { student, files } of groupByStudent([...programs, ...others])) {
    const isWork = files.some(({ path }) => isProgram(path) || MISTAKEN_WORK.test(path));
    if (isWork || !student.isLoose) submissions.push(...submissionsOf(student.name, files));
    else passedOver.push(...files.map(({ path }) => path));
  }
  submissions.sort((a, b) => inOrder(a.student, b.student) || inOrder(a.path, b.path));
  return { kind: 'collected', submissions, passedOver };
}

/** A submission for each program, and one for each student who handed in none, by name. */
export async function collectSubmissions(files: readonly HandedInFile[]): Promise<Collection> {
  try {
    return sortIntoRows(await findFiles(files));
  } catch (error) {
    if (error instanceof BatchTooLarge) return { kind: 'refused', message: error.message };
    throw error;
  }
}
