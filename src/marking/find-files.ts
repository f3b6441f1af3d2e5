import { count } from '../dialogue/wording.ts';
import { decodeText } from '../words/decode-text.ts';
import { InputError } from '../words/input-error.ts';
import {
  DEEPEST_ZIP,
  describeSize,
  LARGEST_BATCH,
  LARGEST_DATA,
  LARGEST_PROGRAM,
  LARGEST_ZIP,
  MOST_FILES,
  MOST_PYTHON_FILES,
} from './limits.ts';
import { codeOfNotebook } from './notebook.ts';
import { isClutter, isData, isNotebook, isProgram, isZip, nameOf, partsOf } from './paths.ts';
import type { FoundFile, HandedInFile } from './submission.ts';
import { filesInZip, pauseIfBusy } from './zip.ts';

interface Tally {
  files: number;
  programs: number;
  bytes: number;
  /** The zips and notebooks as they came, by name. */
  readonly originals: Map<string, Uint8Array>;
}

/** Zero for a kind of file that is never read. */
function sizeLimitFor(path: string): number {
  if (isZip(path)) return LARGEST_ZIP;
  if (isNotebook(path) || isData(path)) return LARGEST_DATA;
  return isProgram(path) ? LARGEST_PROGRAM : 0;
}

function tooLarge(limit: number): string {
  return `is larger than ${describeSize(limit)}, which is the limit`;
}

function whyNotRead({ path, size }: HandedInFile, depth: number): string | undefined {
  const limit = sizeLimitFor(path);
  if (limit > 0 && size > limit) return tooLarge(limit);
  if (isZip(path) && depth >= DEEPEST_ZIP)
    return `is inside ${depth} other zips, which is too deep`;
  return /\.(rar|7z|tar|t?gz)$/i.test(path) ? 'cannot be opened, as it is not a zip' : undefined;
}

function limitPassed({ files, programs, bytes }: Tally): string | null {
  if (files > MOST_FILES) return count(MOST_FILES, 'file');
  if (programs > MOST_PYTHON_FILES) return count(MOST_PYTHON_FILES, 'Python file');
  return bytes > LARGEST_BATCH ? `${describeSize(LARGEST_BATCH)} of files and zips` : null;
}

/** Goes by the sizes that are declared, so a refusal comes before anything is read or unpacked. */
function addToTally(tally: Tally, file: HandedInFile, willBeRead: boolean): void {
  tally.files += 1;
  if (isProgram(file.path)) tally.programs += 1;
  if (willBeRead) tally.bytes += file.size;
  const limit = limitPassed(tally);
  if (!limit) return;
  throw new InputError(
    `This batch has more than ${limit}, which is the limit (reached at ${file.path}). ` +
      'Check it in smaller parts.',
  );
}

/** A folder's own entry matters only when it is empty: it may be a student who sent nothing. */
function withoutFullFolders(entries: readonly HandedInFile[]): HandedInFile[] {
  const sorted = entries.toSorted((a, b) => Number(a.path > b.path) - Number(a.path < b.path));
  return sorted.filter(
    ({ path }, index) => nameOf(path) !== '' || !sorted[index + 1]?.path.startsWith(path),
  );
}

function readText(path: string, bytes: Uint8Array): FoundFile {
  const decoded = decodeText(bytes);
  if (!decoded) {
    const problem = 'is not a text file. It may be a document that was renamed';
    return isProgram(path) ? { path, problem } : { path };
  }
  if (!isNotebook(path)) return { path, ...decoded };
  const text = codeOfNotebook(decoded.text);
  if (text === null) return { path, problem: 'is damaged, or is not a notebook' };
  return text.length > LARGEST_PROGRAM
    ? { path, problem: tooLarge(LARGEST_PROGRAM) }
    : { path, text };
}

async function open(file: HandedInFile, depth: number, tally: Tally): Promise<FoundFile[]> {
  const { path, modified } = file;
  await pauseIfBusy();
  const bytes = await file.read().catch(() => null);
  if (!bytes) return [{ path, problem: 'could not be read: it may be damaged or locked' }];
  if (isZip(path) || isNotebook(path)) tally.originals.set(nameOf(path), bytes);
  if (!isZip(path)) return [{ ...readText(path, bytes), modified }];
  const entries = await filesInZip(path, bytes).catch(() => null);
  if (!entries) return [{ path, problem: 'is damaged, or is not a zip' }];
  const found = await findAmong(withoutFullFolders(entries), depth + 1, tally);
  return found.length > 0 ? found : [{ path, problem: 'is empty' }];
}

async function findAmong(
  files: readonly HandedInFile[],
  depth: number,
  tally: Tally,
): Promise<FoundFile[]> {
  const found: FoundFile[] = [];
  const wanted: HandedInFile[] = [];
  for (const file of files.filter(({ path }) => !partsOf(path).some(isClutter))) {
    const problem = whyNotRead(file, depth);
    const willBeRead = !problem && sizeLimitFor(file.path) > 0;
    addToTally(tally, file, willBeRead);
    if (willBeRead) wanted.push(file);
    else found.push({ path: file.path, problem });
  }
  // One at a time, because a system allows only so many open files.
  for (const file of wanted) found.push(...(await open(file, depth, tally)));
  return found;
}

/** Every file that was handed in, with the zips opened. Throws an `InputError` past a limit. */
export async function findFiles(
  files: readonly HandedInFile[],
): Promise<Pick<Tally, 'originals'> & { found: FoundFile[] }> {
  const tally: Tally = { files: 0, programs: 0, bytes: 0, originals: new Map() };
  return { found: await findAmong(files, 0, tally), originals: tally.originals };
}
