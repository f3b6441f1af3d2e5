import type * as Zip from '@zip.js/zip.js/lib/zip-core-native.js';
import type { HandedInFile } from './submission.ts';

const LONGEST_STRETCH_MS = 30;

let lastPause = 0;

/** For a long loop whose awaits settle at once, and so would never let a page draw or respond. */
export async function pauseIfBusy(): Promise<void> {
  if (performance.now() - lastPause < LONGEST_STRETCH_MS) return;
  await new Promise((resolve) => setTimeout(resolve));
  lastPause = performance.now();
}

function loadLibrary(): Promise<typeof Zip> {
  return import('@zip.js/zip.js/lib/zip-core-native.js');
}

/** Lists a zip's files and folders, and unpacks none. Rejects when the bytes are not a whole zip. */
export async function filesInZip(path: string, bytes: Uint8Array): Promise<HandedInFile[]> {
  const zip = await loadLibrary();
  // Nothing is written to a disk, so a name such as `../a.py` can do no harm.
  const reader = new zip.ZipReader(new zip.Uint8ArrayReader(bytes), {
    useWebWorkers: false,
    checkCrc32: true,
    strictness: 'tolerant',
  });
  return (await reader.getEntries()).map((entry) => ({
    path: `${path}/${entry.filename}`,
    size: entry.uncompressedSize,
    modified: entry.lastModDate.getTime(),
    read: async () =>
      entry.directory ? new Uint8Array() : entry.getData(new zip.Uint8ArrayWriter()),
  }));
}

export type ZipContents = Map<string, string | Uint8Array>;

/** `beside` is a zip whose files are copied in as they are, with no unpacking. */
export async function zipOfFiles(
  contents: ZipContents,
  beside?: Uint8Array,
): Promise<Uint8Array<ArrayBuffer>> {
  const zip = await loadLibrary();
  const writer = new zip.ZipWriter(new zip.Uint8ArrayWriter(), {
    useWebWorkers: false,
    dataDescriptor: false,
  });
  if (beside)
    await writer.appendZip(new zip.Uint8ArrayReader(beside), {
      readerOptions: { strictness: 'tolerant' },
    });
  for (const [name, content] of contents) {
    const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
    await writer.add(name, new zip.Uint8ArrayReader(bytes));
    await pauseIfBusy();
  }
  return writer.close();
}
