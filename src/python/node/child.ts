// The sandboxed process. Its first message says where Python's files are; the rest are batches.
import { constants } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { CreateEmscripten, LoadPyodide } from '../interpreter/emscripten.ts';
import { serve } from '../interpreter/serve.ts';
import { CORE_LIBRARY, died, type Batch } from '../messages.ts';
import type { Assets } from './assets.ts';
import { writeLine } from './write-line.ts';

export interface ChildSetup extends Assets {
  readonly pyodideFolder: string;
}

// Emscripten reads one table through this call, which the permission model refuses.
Object.assign(process, { binding: () => ({ fs: constants }) });

async function start({ pyodideFolder, libraryFolder, harness }: ChildSetup): Promise<void> {
  const load = (name: string): Promise<unknown> =>
    import(pathToFileURL(join(pyodideFolder, name)).href);
  const { loadPyodide } = (await load('pyodide.mjs')) as { loadPyodide: LoadPyodide };
  const glue = (await load('pyodide.asm.mjs')) as { default: CreateEmscripten };
  const runBatch = await serve(
    {
      loadPyodide,
      createEmscripten: glue.default,
      indexURL: pyodideFolder,
      stdLibURL: join(libraryFolder, CORE_LIBRARY),
      harness,
    },
    writeLine,
  );
  process.on('message', (batch) => runBatch(batch as Batch));
}

process.once('message', (setup) => void start(setup as ChildSetup));
process.on('uncaughtException', (error) => writeLine(died(`Python failed: ${error.message}`)));
