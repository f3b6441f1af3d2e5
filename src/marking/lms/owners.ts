import { folderOf, nameOf, partsOf } from '../paths.ts';
import { blackboardAmong } from './blackboard.ts';
import { brightspace } from './brightspace.ts';
import { canvas } from './canvas.ts';
import type { ExportedName } from './lms.ts';
import { moodle } from './moodle.ts';

export interface Owner extends ExportedName {
  readonly lms: string;
  /** The file or folder that the LMS named. */
  readonly exported: string;
}

/** Gives the function that says whose each of these files is, where an LMS has named it. */
export function ownerFinder(paths: readonly string[]): (path: string) => Owner | null {
  const systems = [moodle, blackboardAmong(paths.flatMap(partsOf)), brightspace, canvas];
  const inFolder = new Map<string, Set<string | null>>();
  for (const path of paths) {
    const ids = inFolder.get(folderOf(path)) ?? new Set();
    const read = canvas.readName(nameOf(path));
    inFolder.set(folderOf(path), read ? ids.add(read.id) : ids);
  }

  /** lab_1_2_final.py has Canvas's form, but small numbers, and it lies in a student's own folder. */
  function isOwnName(path: string, exported: string): boolean {
    const folder = folderOf(path);
    const isSmall = exported === nameOf(path) && /^(?!.*LATE_)\D+_\d\d?_\d_\D/.test(exported);
    return (
      isSmall &&
      inFolder.get(folder)?.size === 1 &&
      paths.some((other) => !other.startsWith(folder))
    );
  }

  return (path) => {
    const parts = partsOf(path);
    for (const lms of systems) {
      for (const [depth, exported] of parts.entries()) {
        const read = lms.readName(exported);
        if (!read || (lms === canvas && isOwnName(path, exported))) continue;
        const within = (name: string): string =>
          [name, ...parts.slice(depth + 1)].join('/').replace(/^\//, '');
        const names = { name: within(read.name), firstName: within(read.firstName ?? read.name) };
        return { ...read, ...names, lms: lms.title, exported };
      }
    }
    return null;
  };
}
