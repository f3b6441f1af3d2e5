import { readdirSync, statSync, type Stats } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, resolve, sep } from 'node:path';
import { MOST_FILES } from '../marking/limits.ts';
import { isClutter } from '../marking/paths.ts';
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
  else yield { path, size: stats.size, isNamed, read: () => readFile(path) };
}

/** Every file at these paths, once. Stops one past the limit, which is enough to be refused. */
export function handedInFiles(
  paths: readonly string[],
  except: readonly (string | undefined)[] = [],
): HandedInFile[] {
  const skipped = except.map((path) => path && resolve(path));
  const files = new Map<string, HandedInFile>();
  for (const path of paths) {
    for (const file of filesAt(path, true)) {
      if (!skipped.includes(resolve(file.path))) files.set(join(file.path), file);
      if (files.size > MOST_FILES) return [...files.values()];
    }
  }
  return [...files.values()];
}
