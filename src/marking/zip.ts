import { unzipSync, type UnzipFileInfo } from 'fflate';
import { decodeText } from '../words/decode-text.ts';

export interface ZipEntry {
  readonly name: string;
  /** Its place in the zip, which tells two entries of one name apart. */
  readonly index: number;
  readonly size: number;
}

/** macOS writes names in UTF-8 without saying so. */
function filenameDecoder(bytes: Uint8Array): string {
  return decodeText(bytes)?.text ?? '';
}

/**
 * fflate cuts an entry off at its declared size without a word. Packing adds only a few bytes, and
 * storing none, so any more than that shows a false size or a password.
 */
function hasBelievableSize({ size, originalSize, compression }: UnzipFileInfo): boolean {
  return compression === 0 ? size === originalSize : size <= originalSize * 1.01 + 32;
}

function unzipWhere(
  zip: Uint8Array,
  isWanted: (file: UnzipFileInfo, index: number) => boolean,
): Record<string, Uint8Array> | null {
  let index = 0;
  try {
    return unzipSync(zip, { filenameDecoder, filter: (file) => isWanted(file, index++) });
  } catch {
    return null;
  }
}

/** Unpacks nothing. Null when the bytes are not a whole zip. */
export function listZip(zip: Uint8Array): ZipEntry[] | null {
  const entries: ZipEntry[] = [];
  const unpacked = unzipWhere(zip, ({ name, originalSize }, index) => {
    entries.push({ name, index, size: originalSize });
    return false;
  });
  return unpacked && entries;
}

/** The bytes of each entry, or null for one that is damaged or needs a password. */
export function unzipEntries(zip: Uint8Array, entries: readonly ZipEntry[]): (Uint8Array | null)[] {
  if (entries.length === 0) return [];
  const indexes = new Set(entries.map(({ index }) => index));
  const hasTwins = new Set(entries.map(({ name }) => name)).size < entries.length;
  const unpacked = hasTwins
    ? null
    : unzipWhere(zip, (file, index) => indexes.has(index) && hasBelievableSize(file));
  if (unpacked || entries.length === 1) return entries.map(({ name }) => unpacked?.[name] ?? null);

  // fflate keeps one file of each name and gives up at the first bad one. Halving finds the rest.
  const half = Math.ceil(entries.length / 2);
  return [...unzipEntries(zip, entries.slice(0, half)), ...unzipEntries(zip, entries.slice(half))];
}
