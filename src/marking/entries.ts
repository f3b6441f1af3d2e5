// Which of a student's files starts the game.
import { isProgram, nameOf, stemOf } from './paths.ts';
import type { OwnFile } from './submission.ts';
import { codeIn, modulesUsedBy, type FilesByName } from './uses.ts';

/** A file that could be started, with the modules that it imports. */
export interface Entry {
  readonly file: OwnFile;
  readonly modules: readonly OwnFile[];
  /** It reads lines in a loop, and deals in words, letters or blanks. */
  readonly playsWords: boolean;
}

const TOOL = /^(test_.*|.*_tests?|tests?|conftest|setup)\.py$/i;
const SET_ASIDE = /(?<![a-z])(old|backup|bak|draft|starter|skeleton|template)(?![a-z])/i;
const GAME_NAMES = /hangman|reveal|supplies/i;
const WORD_GAME = /hangman|letter|['"] ?[_*-] ?['"]/i;

function playsWordsIn(code: string): boolean {
  const isAboutWords = WORD_GAME.test(code) || (/guess/i.test(code) && /(?<!pass)word/i.test(code));
  return isAboutWords && /\binput\b/.test(code) && /\b(while|for|def)\b/.test(code);
}

export function isTool({ name }: OwnFile): boolean {
  return TOOL.test(nameOf(name));
}

/** The files by name: those of this attempt, and the latest of each that it lacks. */
export function filesAt(attempt: number | undefined, files: readonly OwnFile[]): FilesByName {
  const order = (file: OwnFile): number =>
    file.attempt === attempt ? Number.MAX_SAFE_INTEGER : (file.attempt ?? 0);
  return new Map(files.toSorted((a, b) => order(a) - order(b)).map((file) => [file.name, file]));
}

/** The programs that no other imports. A test does not make the game a module. */
export function entriesAmong(files: readonly OwnFile[]): Entry[] {
  const programs = files.filter(({ name }) => isProgram(name) && nameOf(name) !== '__init__.py');
  const attempts = new Set(programs.map(({ attempt }) => attempt));
  const byAttempt = new Map([...attempts].map((attempt) => [attempt, filesAt(attempt, files)]));
  const all = programs.map((file) => {
    const modules = modulesUsedBy(file, byAttempt.get(file.attempt) ?? new Map());
    return { file, modules, playsWords: playsWordsIn(codeIn([file, ...modules])) };
  });
  const importers = new Map<string, string[]>();
  for (const { file, modules } of all.filter((entry) => !isTool(entry.file))) {
    for (const { name } of modules)
      importers.set(name, [...(importers.get(name) ?? []), file.name]);
  }
  // Two files that import each other both stay.
  return all.filter(({ file, modules }) =>
    (importers.get(file.name) ?? []).every((by) => modules.some(({ name }) => name === by)),
  );
}

function isNamedFor({ name }: OwnFile, fileName: string): boolean {
  return nameOf(name).toLowerCase().includes(stemOf(fileName));
}

/** Whether this could be the game that the assignment's `fileName` stands for. */
export function isLikelyGame({ file, playsWords }: Entry, fileName: string): boolean {
  if (isTool(file) || SET_ASIDE.test(file.name)) return false;
  if (!isNamedFor(file, fileName)) return playsWords && !GAME_NAMES.test(nameOf(file.name));
  return playsWords || !file.text?.trim() || nameOf(file.name).toLowerCase() === fileName;
}

/** The likeliest first: a game before any other program, then the latest, then the best named. */
export function rankEntries(entries: readonly Entry[], fileName: string): Entry[] {
  const merits = (entry: Entry): number[] => {
    const { file, playsWords } = entry;
    const name = nameOf(file.name).toLowerCase();
    const signs = [
      playsWords,
      !isTool(file),
      name === fileName,
      isNamedFor(file, fileName) || name === 'main.py',
      file.text?.includes('input'),
      !name.endsWith('.ipynb'),
    ];
    return [
      Number(isLikelyGame(entry, fileName)),
      file.attempt ?? 0,
      ...signs.map((sign) => (sign ? 1 : 0)),
    ];
  };
  const ranked = entries.map((entry) => ({ entry, merits: merits(entry) }));
  ranked.sort(
    (a, b) => b.merits.map((merit, at) => merit - (a.merits[at] ?? 0)).find(Boolean) ?? 0,
  );
  return ranked.map(({ entry }) => entry);
}
