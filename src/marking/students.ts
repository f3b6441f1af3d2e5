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

function namedByLms(parts: readonly string[]): Student | null {
  // Innermost first: the export's own name can look like a student's.
  for (const pattern of [MOODLE, CANVAS]) {
    const [, name, id] = pattern.exec(parts.findLast((part) => pattern.test(part)) ?? '') ?? [];
    if (name) return { name, key: `lms:${name}:${id}`, isLoose: false };
  }
  return null;
}

interface Folder {
  readonly folders: Map<string, Folder>;
  readonly files: string[];
  holdsPrograms: boolean;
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

/** A folder of several students: one that holds everything, or only other folders of programs. */
function isClassFolder({ folders, files }: Folder, holdsEverything: boolean): boolean {
  const programs = files.filter(isProgram);
  const withPrograms = [...folders.values()].filter((inner) => inner.holdsPrograms);
  if (!holdsEverything) return programs.length === 0 && withPrograms.length > 1;
  return withPrograms.length > 0 || programs.length !== 1 || !ANYONES.test(programs[0] ?? '');
}

function namedByFolder(parts: readonly string[], root: Folder): Student {
  let folder = root;
  let holdsEverything = true;
  for (const [index, name] of parts.slice(0, -1).entries()) {
    holdsEverything &&= folder.folders.size === 1 && !folder.files.some(isProgram);
    folder = folder.folders.get(name) ?? emptyFolder();
    if (/^\.*$/.test(name) || isClassFolder(folder, holdsEverything)) continue;
    const key = parts.slice(0, index + 1).join('/');
    return { name: name.replace(/\.zip$/i, ''), key, isLoose: false };
  }
  const fileName = parts.at(-1) ?? '';
  const name = fileName.replace(/(?<=.)(\.py)?\.\w+$/i, '');
  return { name, key: [...parts.slice(0, -1), name].join('/'), isLoose: !isZip(fileName) };
}

/** Gives the function that says whose each of these files is. */
export function studentFinder(paths: readonly string[]): (path: string) => Student {
  const root = treeOf(paths);
  return (path) => namedByLms(partsOf(path)) ?? namedByFolder(partsOf(path), root);
}
