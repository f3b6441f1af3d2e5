import { readdirSync, readFileSync, statSync, type Stats } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { LARGEST_PROGRAM, MOST_FILES } from '../marking/limits.ts';
import { folderOf, isClutter, isData, isProgram, stemOf } from '../marking/paths.ts';
import type { HandedInFile } from '../marking/submission.ts';
import { unreadable } from '../words/read-file.ts';

/** Listed, so that its student still gets a row, but never opened. */
function closedFile(path: string): HandedInFile {
  return { path, size: 0, read: () => Promise.reject(new Error(`${path} is not a file.`)) };
}

function statOf(path: string): Stats {
  try {
    return statSync(path);
  } catch (error) {
    throw unreadable(path, error);
  }
}

function* filesIn(folder: string): Generator<HandedInFile> {
  let entries;
  try {
    entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !isClutter(name));
  } catch (error) {
    throw unreadable(folder, error);
  }
  if (entries.length === 0) yield closedFile(join(folder, sep));
  for (const entry of entries) {
    const path = join(folder, entry.name);
    // A student's link could lead in a circle, or to the marker's own files.
    if (entry.isDirectory() || entry.isFile()) yield* filesAt(path, false);
    else yield closedFile(path);
  }
}

function* filesAt(path: string, isNamed: boolean): Generator<HandedInFile> {
  const stats = statOf(path);
  if (stats.isDirectory()) yield* filesIn(path);
  else
    yield { path, size: stats.size, modified: stats.mtimeMs, isNamed, read: () => readFile(path) };
}

/** Every file at these paths, once. Stops one past the limit, which is enough to be refused. */
export function handedInFiles(
  paths: readonly string[],
  except: readonly (string | undefined)[] = [],
  most = MOST_FILES,
): HandedInFile[] {
  const skipped = except.map((path) => path && resolve(path));
  const files = new Map<string, HandedInFile>();
  for (const path of paths) {
    for (const file of filesAt(path, true)) {
      if (!skipped.includes(resolve(file.path))) files.set(join(file.path), file);
      if (files.size > most) return [...files.values()];
    }
  }
  return [...files.values()];
}

/** Past this, a folder that a program happens to mention is not one of its own. */
const MOST_IN_A_FOLDER = 200;

/**
 * What the programs that were named one by one may import or open: the code and data beside them
 * that their text mentions. Nothing else in those folders is read.
 */
export function filesBeside(files: readonly HandedInFile[]): HandedInFile[] {
  const given = new Set(files.map(({ path }) => join(path)));
  const found = new Map<string, HandedInFile>();
  const programs = files.filter(({ path, isNamed }) => isNamed && isProgram(path));
  for (const { path, size } of programs) {
    try {
      const text = size > LARGEST_PROGRAM ? '' : readFileSync(path, 'utf8').toLowerCase();
      const words = new Set(text.split(/[^\p{L}\p{N}_]+/u));
      const folder = folderOf(path);
      for (const entry of readdirSync(dirname(path), { withFileTypes: true })) {
        const name = entry.name.toLowerCase();
        const isMentioned = words.has(stemOf(name)) || text.includes(name);
        if (!isMentioned || isClutter(name) || !(entry.isFile() || entry.isDirectory())) continue;
        const inside = handedInFiles([folder + entry.name], [], MOST_IN_A_FOLDER);
        for (const file of inside.length > MOST_IN_A_FOLDER ? [] : inside) {
          const key = join(file.path);
          if (given.has(key) || found.has(key) || !(isProgram(key) || isData(key))) continue;
          // Spelt as the program's own folder was typed, so that the two are seen to be together.
          const beside = { ...file, path: folder + relative(dirname(path), key) };
          found.set(key, beside);
          if (isProgram(key)) programs.push(beside);
        }
      }
    } catch {
      // What cannot be read is missing to the program, and its verdict says so.
    }
  }
  return [...found.values()];
}
