const KILOBYTE = 1024;
const MEGABYTE = 1024 * KILOBYTE;

export const LARGEST_PROGRAM = 256 * KILOBYTE;
export const LARGEST_ZIP = 200 * MEGABYTE;
/** Every program and zip that is read or unpacked, added up. */
export const LARGEST_BATCH = 400 * MEGABYTE;
export const MOST_PROGRAMS = 1000;
export const MOST_FILES = 20_000;
/** The class's zip, a student's zip inside it, and one more. */
export const DEEPEST_ZIP = 3;

export function describeSize(bytes: number): string {
  return bytes < MEGABYTE ? `${bytes / KILOBYTE} kB` : `${bytes / MEGABYTE} MB`;
}
