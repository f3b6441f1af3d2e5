import type { Program } from '../python/protocol.ts';
import { entriesAmong, filesAt, isLikelyGame, rankEntries, type Entry } from './entries.ts';
import { folderOf, isProgram, nameOf } from './paths.ts';
import type { FoundFile, HandIn, OwnFile, Submission } from './submission.ts';
import { codeIn } from './uses.ts';

const MOST_NAMED = 3;

export function listNames(files: readonly FoundFile[]): string {
  const names = files.slice(0, MOST_NAMED).map(({ path }) => nameOf(path) || 'an empty folder');
  const more = files.length - names.length;
  return names.join(', ') + (more > 0 ? ` and ${more} more` : '');
}

export function describeProblems(files: readonly FoundFile[]): string[] {
  const unread = files.filter(({ problem }) => problem).slice(0, MOST_NAMED);
  return unread.map(({ path, problem }) => `${nameOf(path)} ${problem}.`);
}

/** The entry, its modules and the data, by their paths from the entry's folder. */
function partsOfProgram({ file, modules }: Entry, files: readonly OwnFile[]): Map<string, OwnFile> {
  const root = folderOf(file.name);
  const code = codeIn([file, ...modules]);
  const data = [...filesAt(file.attempt, files).values()].filter(({ name }) => !isProgram(name));
  const parts = new Map<string, OwnFile>();
  // An editor often starts src/game.py from the folder above, so `data/words.txt` is found there.
  const above = folderOf(root.slice(0, -1));
  for (const each of data.filter(({ name }) => !name.startsWith(root) && name.startsWith(above))) {
    if (code.includes(nameOf(each.name))) parts.set(each.name.slice(above.length), each);
  }
  for (const each of [file, ...modules, ...data]) {
    if (each.name.startsWith(root)) parts.set(each.name.slice(root.length), each);
  }
  return new Map([...parts].filter(([, { text }]) => text !== undefined));
}

function isEarlierCopy(one: OwnFile, of: OwnFile): boolean {
  return one.attempt !== of.attempt && nameOf(one.name) === nameOf(of.name);
}

function describeEntry({ text, encoding = 'UTF-8' }: OwnFile): string[] {
  return [
    ...(text?.trim() === '' ? ['The file is empty.'] : []),
    ...(encoding === 'UTF-8' ? [] : [`The file is saved as ${encoding}; Python expects UTF-8.`]),
  ];
}

/**
 * The program to mark: the one at `chosenPath`, or else the latest that looks like the game which
 * the assignment calls `fileName`.
 */
export function chooseProgram(handIn: HandIn, fileName: string, chosenPath?: string): Submission {
  const { student, lms, id, files } = handIn;
  const entries = rankEntries(entriesAmong(files), fileName);
  const choices = entries.map(({ file }) => file.path);
  const entry = entries.find(({ file }) => file.path === chosenPath) ?? entries[0];
  const known = { student, lms, id, files, choices };
  if (!entry) {
    const notes = [
      `No .py file was handed in, only ${listNames(files)}.`,
      ...describeProblems(files),
    ];
    const late = files.some((file) => file.late);
    return { ...known, path: files[0]?.path ?? '', program: null, late, isInDoubt: false, notes };
  }

  const { file } = entry;
  const parts = partsOfProgram(entry, files);
  const texts = Object.fromEntries([...parts].map(([name, { text = '' }]) => [name, text]));
  const program: Program = { entry: nameOf(file.name), files: texts };
  const used = new Set([file, ...parts.values()]);
  const others = files.filter((other) => !used.has(other) && nameOf(other.name) !== '__init__.py');
  const rivals = entries.filter(
    (other) => other !== entry && !isEarlierCopy(other.file, file) && isLikelyGame(other, fileName),
  );
  const isOvertaken = others.some(
    ({ attempt = 0, problem }) => problem && attempt > (file.attempt ?? 0),
  );
  return {
    ...known,
    path: file.path,
    program: file.text === undefined ? null : program,
    late: file.late ?? false,
    isInDoubt: entry === entries[0] && (rivals.length > 0 || isOvertaken),
    notes: [
      ...describeProblems([file, ...others]),
      ...describeEntry(file),
      ...(others.length > 0
        ? [
            `Also handed in, and not checked: ${listNames(others.map(({ name }) => ({ path: name })))}.`,
          ]
        : []),
    ],
  };
}
