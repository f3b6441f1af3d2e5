import { isProgram, isZip, partsOf } from './paths.ts';

export interface Student {
  readonly name: string;
  /** Tells two students of one name apart. */
  readonly key: string;
  /** Named after a lone file, which may as well be the instructor's own. */
  readonly isLoose: boolean;
}

// Ada Lovelace_4107_assignsubmission_file, as a folder or as the start of a file's name.
const MOODLE = /^(.+?)_(?:(\d+)_)?assignsubmission_/;
// lovelaceada_LATE_4107_88213_hangman.py, or lovelaceada_4107_text.html for a typed answer.
const CANVAS = /^(?!hangman)(.+?)_(?:LATE_)?(\d+)_(?:\d+_.|(?:text|link)\.html$)/i;
// A name that says nothing about whose file it is.
const ANYONES = /^(hangman|main|game)\W*\d{0,2}\W*\.pyw?$/i;
// More programs than one student is likely to hand in side by side.
const CROWD = 3;

function namedByLms(pattern: RegExp, parts: readonly string[]): Student | null {
  const [, name, id] = pattern.exec(parts.find((part) => pattern.test(part)) ?? '') ?? [];
  return name ? { name, key: `lms:${name}:${id}`, isLoose: false } : null;
}

interface Folder {
  readonly folders: Map<string, Folder>;
  readonly files: string[];
  holdsPrograms: boolean;
  isClass?: boolean;
}

function emptyFolder(): Folder {
  return { folders: new Map(), files: [], holdsPrograms: false };
}

function treeOf(paths: readonly string[]): Folder {
  const root = emptyFolder();
  for (const path of paths) {
    const parts = partsOf(path);
    let folder = root;
    for (const name of parts.slice(0, -1)) {
      const inner = folder.folders.get(name) ?? emptyFolder();
      folder.folders.set(name, inner);
      inner.holdsPrograms ||= isProgram(path);
      folder = inner;
    }
    folder.files.push(parts.at(-1) ?? '');
  }
  return root;
}

/** Whether the folder holds the work of several students. */
function isClassFolder({ folders, files }: Folder, holdsEverything: boolean): boolean {
  const programs = files.filter(isProgram);
  const named = programs.filter((name) => !ANYONES.test(name));
  const withPrograms = [...folders.values()].filter((inner) => inner.holdsPrograms);
  if (holdsEverything) return withPrograms.length > 0 || programs.length !== 1 || named.length > 0;
  if (programs.length === 0) return withPrograms.length > 1;
  return named.length === programs.length && named.length >= CROWD;
}

/** How many parts of the path come before the student's own folder or file. */
function sharedDepth(parts: readonly string[], root: Folder): number {
  let folder = root;
  let holdsEverything = true;
  for (const [depth, name] of parts.slice(0, -1).entries()) {
    holdsEverything &&= folder.folders.size === 1 && !folder.files.some(isProgram);
    folder = folder.folders.get(name) ?? emptyFolder();
    folder.isClass ??= /^\.*$/.test(name) || isClassFolder(folder, holdsEverything);
    if (!folder.isClass) return depth;
  }
  return parts.length - 1;
}

function namedByPart(parts: readonly string[], depth: number): Student {
  const part = parts[depth] ?? '';
  const isLoose = depth === parts.length - 1 && !isZip(part);
  const name = part.replace(isLoose ? /(?<=.)(\.py)?\.\w+$/i : /(?<=.)\.zip$/i, '');
  return { name, key: [...parts.slice(0, depth), name].join('/'), isLoose };
}

/** Gives the function that says whose each of these files is. */
export function studentFinder(paths: readonly string[]): (path: string) => Student {
  const root = treeOf(paths);
  return (path) => {
    const parts = partsOf(path);
    const depth = sharedDepth(parts, root);
    // A class's folder with a date in its name would look like a student of Canvas.
    const own = parts.slice(depth);
    return namedByLms(MOODLE, parts) ?? namedByLms(CANVAS, own) ?? namedByPart(parts, depth);
  };
}
