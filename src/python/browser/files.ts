import type { MemoryImage } from '../interpreter/memory-image.ts';
import { CORE_LIBRARY, GLUE, HARNESS, WASM } from '../messages.ts';

export const WORKER_SCRIPT = 'worker.js';

/** What the page downloads and hands to the worker, which cannot download anything itself. */
export const START_FILES = [GLUE, WASM, CORE_LIBRARY, HARNESS] as const;

export type StartFile = (typeof START_FILES)[number];

/** A piece of a file as it arrives; null ends the file. */
export interface Chunk {
  readonly file: StartFile;
  readonly bytes: Uint8Array | null;
}

/** Goes once to the worker, and comes back once if the worker had to make its own. */
export interface ImageMessage {
  readonly image: MemoryImage | undefined;
}
