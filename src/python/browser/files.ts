import { CORE_LIBRARY, HARNESS } from '../messages.ts';

export const WORKER_SCRIPT = 'worker.js';

/** What the page downloads and hands to the worker, which cannot download anything itself. */
export const START_FILES = [
  'pyodide.asm.wasm',
  'pyodide.asm.mjs',
  'pyodide.mjs',
  CORE_LIBRARY,
  HARNESS,
] as const;

export type StartFile = (typeof START_FILES)[number];

/** A piece of a file as it arrives; null ends the file. */
export interface Chunk {
  readonly file: StartFile;
  readonly bytes: Uint8Array | null;
}
