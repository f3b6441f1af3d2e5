import { fromEvent } from 'file-selector';
import type { HandedInFile } from '../../marking/submission.ts';

export function handedIn(file: File, path = file.webkitRelativePath || file.name): HandedInFile {
  return {
    path,
    size: file.size,
    modified: file.lastModified,
    read: async () => new Uint8Array(await file.arrayBuffer()),
  };
}

/** Call this during the drop event: the browser empties the transfer straight after it. */
export async function droppedFiles(dataTransfer: DataTransfer): Promise<HandedInFile[]> {
  const dropped = await fromEvent({ type: 'drop', dataTransfer });
  return dropped.flatMap((file) =>
    'path' in file ? handedIn(file, file.relativePath?.replace(/^\.?\//, '')) : [],
  );
}
