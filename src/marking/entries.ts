// Which of a student's files could start a program, and what each looks like.
import { ASSIGNMENTS } from '../assignments/assignments.ts';
import type { Assignment } from '../checker/assignment.ts';
import { isProgressText } from '../work/progress-format.ts';
import { isProgram, isProgress, nameOf } from './paths.ts';
import { codeIn, importsOf, isValidPython, modulesUsedBy, type FilesByName } from './read-code.ts';
import type { OwnFile } from './submission.ts';

/** What is needed of an assignment to find its program. */
export type Sought = Pick<Assignment, 'fileName' | 'look' | 'files'> & {
  /** A lecturer's own solution, which shows what her assignment looks like. */
  readonly sample?: string;
};

/** A file that could be started, with the modules that it imports. */
export interface Entry {
  readonly file: OwnFile;
  readonly modules: readonly OwnFile[];
  readonly code: string;
  /** It reads lines in a loop, and looks like one of the assignments. */
  readonly isGame: boolean;
  /** It tests or packages a program, and is not one. */
  readonly isTool: boolean;
}

const TOOL_NAME = /^(test_.*|.*_tests?|tests?|conftest|setup)\.py$/i;
const TOOL_MODULE = /^(unittest|pytest|setuptools)\b/;
/** One sign more for another assignment is common in right programs, and two were never seen. */
const CLEAR_LEAD = 2;

export function isAboutAGame(code: string): boolean {
  return ASSIGNMENTS.some(({ look }) => look?.(code));
}

function isGameCode(code: string): boolean {
  return /input\b/.test(code) && /\b(while|for|def)\b/.test(code) && isAboutAGame(code);
}

/** The assignment that this code looks clearly more like than the one that is sought. */
export function lookalikeOf(code: string, { look, sample }: Sought): Assignment | undefined {
  if (!isGameCode(code)) return undefined;
  const likest = (text: string): [Assignment | undefined, number] => {
    const scores = ASSIGNMENTS.map((each) => each.look?.(text) ?? 0);
    const best = Math.max(...scores);
    return [ASSIGNMENTS.find((_, index) => best > 0 && scores[index] === best), best];
  };
  const [game, score] = likest(code);
  if (look) return score >= look(code) + CLEAR_LEAD ? game : undefined;
  // Her own rules for a game are still that game, and they have no signs of their own to go by.
  const isOther = sample !== undefined && game !== likest(sample)[0];
  return isOther && score > (game?.look?.(sample) ?? 0) + CLEAR_LEAD ? game : undefined;
}

/** What is sought gets a program's name, even if it was saved as text, such as hangman.py.txt. */
export function withProgramName(file: OwnFile, sought: Sought): OwnFile {
  const { name, text } = file;
  if (text === undefined || isProgram(name)) return file;
  if (isProgress(sought.fileName)) {
    const isMeant = /\.json$/i.test(name) || isProgressText(text);
    return isMeant ? { ...file, name: name.replace(/(\.json)?(\.txt)?$/i, '.progress') } : file;
  }
  const isCode =
    /\.py\.txt$/i.test(name) ||
    (/^[^.]+$|\.txt$/i.test(nameOf(name)) &&
      isGameCode(text.slice(0, 100_000)) &&
      isValidPython(file));
  return isCode ? { ...file, name: name.replace(/(\.py)?(\.txt)?$/i, '.py') } : file;
}

/** The files by name: those of this attempt, and the latest of each that it lacks. */
export function filesAt(attempt: number | undefined, files: readonly OwnFile[]): FilesByName {
  const order = (file: OwnFile): number =>
    file.attempt === attempt ? Number.MAX_SAFE_INTEGER : (file.attempt ?? 0);
  return new Map(files.toSorted((a, b) => order(a) - order(b)).map((file) => [file.name, file]));
}

function entryOf(file: OwnFile, modules: readonly OwnFile[]): Entry {
  const code = codeIn([file, ...modules]);
  // A file with a test's name is still the game if the game is in it, and not in what it imports.
  const isTool =
    TOOL_NAME.test(nameOf(file.name)) &&
    (!isGameCode(codeIn([file])) ||
      isGameCode(codeIn(modules)) ||
      importsOf(file).some((module) => TOOL_MODULE.test(module)));
  return { file, modules, code, isGame: !isTool && isGameCode(code), isTool };
}

/**
 * The programs that no other imports. A test does not make the game a module. `beside` are files
 * that may be imported, but never started.
 */
export function entriesAmong(files: readonly OwnFile[], beside: readonly OwnFile[] = []): Entry[] {
  const programs = files.filter(({ name }) => isProgram(name) && nameOf(name) !== '__init__.py');
  const attempts = new Set(programs.map(({ attempt }) => attempt));
  const reachable = [...beside, ...files];
  const byAttempt = new Map([...attempts].map((attempt) => [attempt, filesAt(attempt, reachable)]));
  const all = programs.map((file) =>
    entryOf(file, modulesUsedBy(file, byAttempt.get(file.attempt) ?? new Map())),
  );
  const importers = new Map<string, string[]>();
  for (const { file, modules } of all.filter(({ isTool }) => !isTool)) {
    for (const { name } of modules)
      importers.set(name, [...(importers.get(name) ?? []), file.name]);
  }
  // Two files that import each other both stay.
  return all.filter(({ file, modules }) =>
    (importers.get(file.name) ?? []).every((by) => modules.some(({ name }) => name === by)),
  );
}
