import { MOST_FILES } from '../../../marking/limits.ts';
import { isClutter } from '../../../marking/paths.ts';
import type { HandedInFile } from '../../../marking/submission.ts';

export function handedIn(file: File, path = file.webkitRelativePath || file.name): HandedInFile {
  return { path, size: file.size, read: async () => new Uint8Array(await file.arrayBuffer()) };
}

async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  // A browser gives a folder's entries a hundred at a time.
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((ok, fail) => reader.readEntries(ok, fail));
    if (more.length === 0) return entries;
    entries.push(...more);
  }
}

async function walk(entry: FileSystemEntry, files: HandedInFile[]): Promise<void> {
  // One file over the limit is enough for the batch to be refused.
  if (isClutter(entry.name) || files.length > MOST_FILES) return;
  const path = entry.fullPath.slice(1);
  if (entry.isFile) {
    const file = await new Promise<File>((ok, fail) =>
      (entry as FileSystemFileEntry).file(ok, fail),
    );
    files.push(handedIn(file, path));
    return;
  }
  const entries = await entriesIn(entry as FileSystemDirectoryEntry);
  if (entries.length === 0) files.push(handedIn(new File([], ''), `${path}/`));
  for (const inner of entries) await walk(inner, files);
}

/** Call this during the drop event: the browser empties the transfer straight after it. */
export async function droppedFiles(dropped: DataTransfer): Promise<HandedInFile[]> {
  const items = [...dropped.items].map((item) => ({
    entry: item.webkitGetAsEntry(),
    file: item.getAsFile(),
  }));
  const files: HandedInFile[] = [];
  for (const { entry, file } of items) {
    if (entry?.isDirectory) await walk(entry, files);
    else if (file) files.push(handedIn(file));
  }
  return files;
}
