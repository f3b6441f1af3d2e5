import type { RunRequest } from './protocol.ts';

export interface Batch {
  readonly requests: readonly RunRequest[];
  /** The rest of the standard library, sent once a program has asked for it. */
  readonly restOfLibrary?: Uint8Array;
}

/** Python's code, and then the memory that it starts with. A page gets each of them as xz. */
export const PYTHON_FILES = ['python.wasm', 'memory.bin'] as const;
export const REST_OF_LIBRARY = 'rest.zip';
export const WORKER_SCRIPT = 'python-worker.js';

/** In Node, replies have a pipe of their own, since `process.send` may wait for a busy event loop. */
export const REPLY_DESCRIPTOR = 4;

/** The reply of a sandbox that has failed, or could not be started. */
export function died(reason: string): string {
  return JSON.stringify({ kind: 'died', ending: { kind: 'crashed', reason } });
}
