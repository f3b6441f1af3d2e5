import { closeSync, openSync, readSync } from 'node:fs';
import { InputError } from './input-error.ts';

const CHUNK_BYTES = 64 * 1024;

const NO_SUCH_FILE = 'There is no such file. Check the name, its capitals and the folder.';
const NO_PERMISSION = 'You do not have permission to read it.';

const REASONS: Record<string, string> = {
  ENOENT: NO_SUCH_FILE,
  ENOTDIR: NO_SUCH_FILE,
  EISDIR: 'This is a folder, not a file.',
  EACCES: NO_PERMISSION,
  EPERM: NO_PERMISSION,
  EBUSY: 'Another program has it open. Close it there and try again.',
};

/** The file system's error about a path, in plain words. */
export function unreadable(path: string, error: unknown): InputError {
  const { code = 'no reason given' } = error as NodeJS.ErrnoException;
  return new InputError(`${path}: ${REASONS[code] ?? `It could not be read (${code}).`}`);
}

function readChunks(file: number, limit: number): Buffer[] {
  const chunks: Buffer[] = [];
  for (let total = 0; total <= limit;) {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    const size = readSync(file, chunk);
    if (size === 0) break;
    chunks.push(chunk.subarray(0, size));
    total += size;
  }
  return chunks;
}

/** Stops soon after `limit` bytes, so that a huge file or an endless pipe is refused at once. */
export function readFileUpTo(path: string, limit: number): Uint8Array {
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    return Buffer.concat(readChunks(file, limit));
  } catch (error) {
    throw unreadable(path, error);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
