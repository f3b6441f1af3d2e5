// Python from Pyodide's files as they are published: no cuts and no snapshot, so a slower start.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { unzipSync, zipSync } from 'fflate';
import { ATTACHED } from '../interpreter/boot.ts';
import type { REST_OF_LIBRARY, PYTHON_FILES } from '../messages.ts';
import { rewrite } from './wasm-sections.ts';

export const PYODIDE_FOLDER = dirname(createRequire(import.meta.url).resolve('pyodide'));
export const HARNESS = fileURLToPath(new URL('../harness', import.meta.url));

/** Python's files, by name. */
export type Built = Record<(typeof PYTHON_FILES)[number] | typeof REST_OF_LIBRARY, Uint8Array>;

/** In Node too the script then acts as in a worker, and so opens no real file and starts nothing. */
const AS_A_WORKER = `const process = undefined;
const globalThis = new Proxy(typeof self === 'object' ? self : global, {
  get: (real, name) => (name === 'process' ? undefined : name === 'WorkerGlobalScope' || real[name]),
});
`;

export const stockFile = (name: string): Buffer => readFileSync(join(PYODIDE_FOLDER, name));

export function buildStock(): Built {
  const library = unzipSync(stockFile('python_stdlib.zip'));
  for (const path of readdirSync(HARNESS, { recursive: true, encoding: 'utf8' })) {
    if (!path.endsWith('.py')) continue;
    library[`_harness/${path.replaceAll('\\', '/')}`] = readFileSync(join(HARNESS, path));
  }
  library['_harness/__init__.py'] = new Uint8Array();
  library['_rest_of_library.py'] = Buffer.from("MODULES = ''");
  const attached = {
    [ATTACHED.script]: Buffer.from(AS_A_WORKER + stockFile('pyodide.asm.mjs').toString()),
    [ATTACHED.library]: zipSync(library, { mtime: '2000-01-01' }),
    [ATTACHED.start]: Buffer.from('import _harness.main; _harness.main.start()'),
  };
  return {
    'python.wasm': rewrite(stockFile('pyodide.asm.wasm'), { attached }),
    'memory.bin': new Uint8Array(),
    'rest.zip': zipSync({}),
  };
}
