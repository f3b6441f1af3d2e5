// Whose a file is when no LMS has named it, going by the folders that it is in.
import { ASSIGNMENTS } from '../assignments/assignments.ts';
import type { Entry } from './entries.ts';
import { isZip, nameOf, partsOf, stemOf } from './paths.ts';
import { onlyDefinesValues } from './read-code.ts';

export interface Student {
  readonly name: string;
  /** Tells two students of one name apart. */
  readonly key: string;
  /** Named after a lone file, which may as well be the teacher's own. */
  readonly isLoose: boolean;
}

const ANYONES = new RegExp(
  String.raw`^(${ASSIGNMENTS.map(({ id }) => id).join('|')}|main|game|src|code|progress)([\W_]*(v?\d{1,2}(?!\d)|game|final|old|new|copy|main|master|notebook|progress))*\W*$`,
  'i',
);
// More programs than one student is likely to hand in side by side.
const CROWD = 3;

/** Whether the name says nothing about whose work it is. */
export function isAnyones(stem: string): boolean {
  return ANYONES.test(stem);
}

interface Folder {
  readonly name: string;
  /** Only those with a program somewhere inside. */
  readonly folders: Map<string, Folder>;
  readonly programs: Entry[];
  isClass?: boolean;
}

function emptyFolder(name: string): Folder {
  return { name, folders: new Map(), programs: [] };
}

/** A test, or a file of words or drawings that nothing imports. */
function isHelper({ file, isTool }: Entry): boolean {
  return isTool || onlyDefinesValues(file);
}

function treeOf(entries: readonly Entry[]): Folder {
  const root = emptyFolder('');
  for (const entry of entries) {
    let folder = root;
    for (const name of partsOf(entry.file.name).slice(0, -1)) {
      const inner = folder.folders.get(name) ?? emptyFolder(name);
      folder.folders.set(name, inner);
      folder = inner;
    }
    folder.programs.push(entry);
  }
  return root;
}

/** Whether the folder holds the work of several students. */
function isClassFolder(
  { name, folders, programs }: Folder,
  holdsEverything: boolean,
  isInZip: boolean,
): boolean {
  const named = programs.filter(({ file }) => !isAnyones(stemOf(file.name)));
  const allGames = programs.filter(({ isGame }) => isGame);
  const games = named.filter(({ isGame }) => isGame);
  const hasOwn = named.length < programs.length;
  if (!holdsEverything) {
    if (hasOwn) return games.length >= CROWD || allGames.length > 2 * CROWD;
    return folders.size > 1 || named.length >= CROWD || games.length > 1;
  }
  const [inner, ...others] = folders.values();
  if (inner) {
    const isWrapper = others.length === 0 && programs.length === 0 && isAnyones(inner.name);
    return !isWrapper || isClassFolder(inner, true, isInZip || isZip(name));
  }
  if (!hasOwn) return programs.length !== 1 || programs[0]?.modules.length === 0;
  // Beside hangman.py, a zip's lab1.py is the same student's, but a folder's may be anyone's.
  return isInZip || isZip(name)
    ? games.length > 0 || allGames.length >= CROWD
    : programs.length > 1;
}

/** Gives the function that says whose a file is, given all the programs. */
export function studentFinder(entries: readonly Entry[]): (path: string) => Student {
  const programs = entries.filter((entry) => !isHelper(entry));
  const root = treeOf(programs.length > 0 ? programs : entries);

  /** How many parts of the path come before the student's own folder or file. */
  function sharedDepth(parts: readonly string[]): number {
    let folder = root;
    let holdsEverything = true;
    for (const [depth, name] of parts.slice(0, -1).entries()) {
      holdsEverything &&= folder.folders.size === 1 && folder.programs.length === 0;
      const inner = folder.folders.get(name);
      if (!inner) return depth;
      folder = inner;
      folder.isClass ??=
        /^\.*$/.test(name) ||
        isClassFolder(folder, holdsEverything, parts.slice(0, depth).some(isZip));
      if (!folder.isClass) return depth;
    }
    return parts.length - 1;
  }

  return (path) => {
    const parts = partsOf(path);
    const depth = sharedDepth(parts);
    const part = parts[depth] ?? '';
    const isLoose = depth === parts.length - 1 && !isZip(part);
    const name = isLoose ? stemOf(nameOf(part)) : part.replace(/(?<=.)\.zip$/i, '');
    return { name, key: [...parts.slice(0, depth), name].join('/'), isLoose };
  };
}
