import type { RunRequest } from './protocol.ts';

export interface Harness {
  /** The files of harness/, by name. */
  readonly sources: Readonly<Record<string, string>>;
}

export interface Batch {
  readonly requests: readonly RunRequest[];
  /** The rest of the standard library, sent once a program has asked for it. */
  readonly restOfLibrary?: Uint8Array;
}

export const WASM = 'pyodide.asm.wasm';
export const GLUE = 'pyodide.asm.mjs';

/** The files served at `<base>python/` that are ours, not Pyodide's. */
export const CORE_LIBRARY = 'core.zip';
export const REST_OF_LIBRARY = 'rest.zip';
export const HARNESS = 'harness.json';

/** The reply of a sandbox that has failed, or could not be started. */
export function died(reason: string): string {
  return JSON.stringify({ kind: 'died', ending: { kind: 'crashed', reason } });
}
