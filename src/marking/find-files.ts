import { count } from '../dialogue/wording.ts';
import {
  DEEPEST_ZIP,
  describeSize,
  LARGEST_BATCH,
  LARGEST_PROGRAM,
  LARGEST_ZIP,
  MOST_FILES,
  MOST_PROGRAMS,
} from './limits.ts';
import { isClutter, isProgram, isZip, partsOf } from './paths.ts';
import type { FoundFile, HandedInFile } from './submission.ts';
import { listZip, unzipEntries, type ZipEntry } from './zip.ts';

/** The batch as a whole is over a limit. */
export class BatchTooLarge extends Error {}

type Listed = Pick<HandedInFile, 'path' | 'size'>;
type ReadAll<File> = (files: readonly File[]) => Promise<(Uint8Array | null)[]>;

interface Tally {
  files: number;
  programs: number;
  bytes: number;
}

function whyNotRead({ path, size }: Listed, depth: number): string | undefined {
  if (!isProgram(path) && !isZip(path)) return undefined;
  const limit = isZip(path) ? LARGEST_ZIP : LARGEST_PROGRAM;
  if (size > limit) return `is larger than ${describeSize(limit)}, which is the limit`;
  if (isZip(path) && depth >= DEEPEST_ZIP)
    return `is inside ${depth} other zips, which is too deep`;
  return undefined;
}

function limitPassed({ files, programs, bytes }: Tally): string | null {
  if (files > MOST_FILES) return count(MOST_FILES, 'file');
  if (programs > MOST_PROGRAMS) return count(MOST_PROGRAMS, 'program');
  return bytes > LARGEST_BATCH ? `${describeSize(LARGEST_BATCH)} of programs and zips` : null;
}

/** Goes by the sizes that are declared, so a refusal comes before anything is read or unpacked. */
function addToTally(tally: Tally, file: Listed, willBeRead: boolean): void {
  tally.files += 1;
  if (isProgram(file.path)) tally.programs += 1;
  if (willBeRead) tally.bytes += file.size;
  const limit = limitPassed(tally);
  if (!limit) return;
  throw new BatchTooLarge(
    `This batch has more than ${limit}, which is the limit (reached at ${file.path}). ` +
      'Check it in smaller parts.',
  );
}

/** A folder's own entry matters only when it is empty: it may be a student who sent nothing. */
function withoutFullFolders(entries: readonly ZipEntry[]): ZipEntry[] {
  const sorted = entries.toSorted((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
  return sorted.filter(
    ({ name }, index) => !/[\\/]$/.test(name) || !sorted[index + 1]?.name.startsWith(name),
  );
}

async function openZip(
  path: string,
  zip: Uint8Array,
  depth: number,
  tally: Tally,
): Promise<FoundFile[]> {
  const entries = listZip(zip);
  if (!entries) return [{ path, problem: 'is damaged, or is not a zip' }];
  const listed = withoutFullFolders(entries).map((entry) => ({
    ...entry,
    path: `${path}/${entry.name}`,
  }));
  const unzip: ReadAll<ZipEntry> = (wanted) => Promise.resolve(unzipEntries(zip, wanted));
  const found = await findAmong(listed, unzip, depth + 1, tally);
  return found.length > 0 ? found : [{ path, problem: 'is empty' }];
}

async function findAmong<File extends Listed>(
  listed: readonly File[],
  readAll: ReadAll<File>,
  depth: number,
  tally: Tally,
): Promise<FoundFile[]> {
  const found: FoundFile[] = [];
  const wanted: File[] = [];
  for (const file of listed.filter(({ path }) => !partsOf(path).some(isClutter))) {
    const problem = whyNotRead(file, depth);
    const willBeRead = !problem && (isProgram(file.path) || isZip(file.path));
    addToTally(tally, file, willBeRead);
    if (willBeRead) wanted.push(file);
    else found.push({ path: file.path, problem });
  }

  const contents = await readAll(wanted);
  for (const [index, { path }] of wanted.entries()) {
    const bytes = contents[index];
    if (!bytes) found.push({ path, problem: 'could not be read: it may be damaged or locked' });
    else if (isZip(path)) found.push(...(await openZip(path, bytes, depth, tally)));
    else found.push({ path, bytes });
  }
  return found;
}

/** One at a time, because a system allows only so many open files. */
async function readEach(files: readonly HandedInFile[]): Promise<(Uint8Array | null)[]> {
  const contents = [];
  for (const file of files) contents.push(await file.read().catch(() => null));
  return contents;
}

/** Every file that was handed in, with the zips opened. Throws `BatchTooLarge`. */
export function findFiles(files: readonly HandedInFile[]): Promise<FoundFile[]> {
  return findAmong(files, readEach, 0, { files: 0, programs: 0, bytes: 0 });
}
