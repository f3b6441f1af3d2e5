const KILOBYTE = 1024;
const MEGABYTE = 1024 * KILOBYTE;

export const LARGEST_PROGRAM = 256 * KILOBYTE;
/** A word file, or a notebook with the pictures that it printed. */
export const LARGEST_DATA = 5 * MEGABYTE;
export const LARGEST_ZIP = 200 * MEGABYTE;
/** Every file and zip that is read or unpacked, added up. */
export const LARGEST_BATCH = 400 * MEGABYTE;
/** Programs to mark, which is one for each student. */
export const MOST_PROGRAMS = 1000;
/** With their modules and earlier attempts. */
export const MOST_PYTHON_FILES = 5000;
export const MOST_FILES = 20_000;
/** The class's zip, a student's zip inside it, and one more. */
export const DEEPEST_ZIP = 3;

export function describeSize(bytes: number): string {
  return bytes < MEGABYTE ? `${bytes / KILOBYTE} kB` : `${bytes / MEGABYTE} MB`;
}
