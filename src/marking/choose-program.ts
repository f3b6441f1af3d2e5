// Which of a student's programs is marked. It goes by content and time, and a name only breaks a tie.
import type { Program } from '../python/protocol.ts';
import {
  entriesAmong,
  filesAt,
  isAboutAGame,
  lookalikeOf,
  withProgramName,
  type Entry,
  type Sought,
} from './entries.ts';
import { folderOf, isNotebook, isProgram, isProgress, nameOf, stemOf } from './paths.ts';
import { hasStub } from './read-code.ts';
import {
  handInOf,
  type FoundFile,
  type HandIn,
  type OwnFile,
  type Submission,
} from './submission.ts';

type Ranked = Entry & { readonly fit: number };

const MOST_NAMED = 3;
/** Files that were unpacked or copied together differ by less than this. */
const MINUTE_MS = 60_000;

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
function partsOfProgram(
  { file, modules, code }: Entry,
  files: readonly OwnFile[],
): Map<string, OwnFile> {
  const root = folderOf(file.name);
  const data = [...filesAt(file.attempt, files).values()].filter(({ name }) => !isProgram(name));
  const parts = new Map<string, OwnFile>();
  // An editor often starts src/game.py from the folder above, so `data/words.txt` is found there.
  const above = folderOf(root.slice(0, -1));
  for (const each of data.filter(({ name }) => !name.startsWith(root) && name.startsWith(above))) {
    if (code.includes(nameOf(each.name).toLowerCase()))
      parts.set(each.name.slice(above.length), each);
  }
  for (const each of [file, ...modules, ...data]) {
    if (each.name.startsWith(root)) parts.set(each.name.slice(root.length), each);
  }
  return new Map([...parts].filter(([, { text }]) => text !== undefined));
}

/** 3 for a written game of this assignment, 2 for its starter, 1 for another game, or else 0. */
function fitOf({ file, code, isGame, isTool }: Entry, sought: Sought): number {
  if (isProgress(sought.fileName)) return isProgress(file.name) ? 3 : 0;
  // Any program may be for an assignment that does not say what its programs look like.
  if (sought.look ? !isGame : isTool) return 0;
  if (lookalikeOf(code, sought)) return 1;
  return hasStub(file) ? 2 : 3;
}

/** The likeliest first, each with its fit. */
function ranked(entries: readonly Entry[], sought: Sought): Ranked[] {
  const fitted = entries.map((entry) => ({
    ...entry,
    fit: entries.length > 1 ? fitOf(entry, sought) : 0,
  }));
  const merits = ({ file, fit, isTool }: Ranked): number[] => [
    fit,
    Number(!isTool),
    file.attempt ?? 0,
    Number(file.text?.includes('input') ?? false),
    fit > 0 ? Math.floor((file.modified ?? 0) / MINUTE_MS) : 0,
    Number(nameOf(file.name).toLowerCase() === sought.fileName),
    Number(!isNotebook(file.name)),
  ];
  return fitted.sort((a, b) => {
    const others = merits(a);
    return (
      merits(b)
        .map((merit, at) => merit - (others[at] ?? 0))
        .find(Boolean) ?? 0
    );
  });
}

/** Whether the student may have meant `other` to be marked, and not the likeliest. */
function isRival(other: Ranked, best: Ranked, hasId: boolean): boolean {
  const [{ name, text, attempt = 0, modified = 0 }, { file }] = [other.file, best];
  if (other.isTool || (text !== undefined && other.code === best.code)) return false;
  const isNamesake = nameOf(name) === nameOf(file.name);
  if (attempt > (file.attempt ?? 0))
    return isNamesake || other.fit > 1 || !text?.trim() || isAboutAGame(other.code);
  // An earlier copy has been replaced, unless the drops came in the wrong order, or from another
  // folder, which may hold a namesake's work.
  if (isNamesake && attempt < (file.attempt ?? 0))
    return modified > (file.modified ?? Infinity) || (!hasId && name !== file.name);
  return other.fit > 1 && other.fit === best.fit;
}

/** A file that is no program here, but may be the work in a form that cannot be run. */
function mayHoldProgram({ name, text = '', problem }: OwnFile, marked: OwnFile): boolean {
  if (problem || isProgram(name)) return problem !== undefined;
  const isDocument = /\.(docx?|odt|rtf|pdf)$/i.test(name) && stemOf(name) === stemOf(marked.name);
  return isDocument || /^(text|link)\.html$/.test(name) || /\binput\(/.test(text);
}

function describeEntry({ path, name, text, encoding = 'UTF-8' }: OwnFile): string[] {
  return [
    ...(text?.trim() === '' ? ['The file is empty.'] : []),
    ...(isProgram(path) || isProgress(name)
      ? []
      : [`The file’s name does not end in .py, so it ran as ${nameOf(name)}.`]),
    ...(encoding === 'UTF-8' ? [] : [`The file is saved as ${encoding}; Python expects UTF-8.`]),
  ];
}

/** The program to mark: the one at `chosenPath`, or else the latest that looks like what is sought. */
export function chooseProgram(handIn: HandIn, sought: Sought, chosenPath?: string): Submission {
  const files = handIn.files.map((file) => withProgramName(file, sought));
  const entries = ranked(entriesAmong(files), sought);
  const [best, ...rest] = entries;
  const known = { ...handInOf(handIn), files, choices: entries.map(({ file }) => file.path) };
  if (!best) {
    const notes = [
      `No ${isProgress(sought.fileName) ? 'progress' : '.py'} file was handed in, only ${listNames(files)}.`,
      ...describeProblems(files),
    ];
    const late = files.some((file) => file.late);
    return { ...known, path: files[0]?.path ?? '', program: null, late, notes };
  }

  const entry = entries.find(({ file }) => file.path === chosenPath) ?? best;
  const { file } = entry;
  const parts = partsOfProgram(entry, files);
  // The lecturer's data is what the cases were worked out on, so a student's copy gives way to it.
  const hers = Object.keys(sought.files ?? {}).map((name) => name.toLowerCase());
  const texts = Object.fromEntries(
    [...parts]
      .filter(([name]) => !hers.includes(name.toLowerCase()))
      .map(([name, { text = '' }]) => [name, text]),
  );
  const program: Program = { entry: nameOf(file.name), files: texts };
  const used = new Set([file, ...parts.values()]);
  const others = files.filter((other) => !used.has(other) && nameOf(other.name) !== '__init__.py');
  const isLater = ({ attempt = 0 }: OwnFile): boolean => attempt > (file.attempt ?? 0);
  const [rival] = [
    ...(entry === best
      ? rest.filter((other) => isRival(other, best, handIn.lms !== null))
      : [best]
    ).map((e) => e.file),
    ...files.filter((other) => isLater(other) && mayHoldProgram(other, file)),
    // The student sent a module again, after the program that imports it.
    ...others.filter((other) => isLater(other) && entry.modules.some((m) => m.name === other.name)),
  ];
  return {
    ...known,
    path: file.path,
    program: file.text === undefined ? null : program,
    late: file.late ?? false,
    rival: rival && nameOf(rival.name),
    lookalike: handIn.isVouchedFor ? undefined : lookalikeOf(entry.code, sought),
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
