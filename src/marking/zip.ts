import type { HandedInFile } from './submission.ts';

/** Lists a zip's files and folders, and unpacks none. Rejects when the bytes are not a whole zip. */
export async function filesInZip(path: string, bytes: Uint8Array): Promise<HandedInFile[]> {
  const zip = await import('@zip.js/zip.js/lib/zip-core-native.js');
  // Nothing is written to a disk, so a name such as `../a.py` can do no harm.
  const reader = new zip.ZipReader(new zip.Uint8ArrayReader(bytes), {
    useWebWorkers: false,
    checkCrc32: true,
    strictness: 'tolerant',
  });
  return (await reader.getEntries()).map((entry) => ({
    path: `${path}/${entry.filename}`,
    size: entry.uncompressedSize,
    read: async () =>
      entry.directory ? new Uint8Array() : entry.getData(new zip.Uint8ArrayWriter()),
  }));
}
