// The sandboxed process. Its first message says where Python's files are; the rest are batches.
import { constants, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { CreateEmscripten } from '../interpreter/emscripten.ts';
import { serve } from '../interpreter/serve.ts';
import { CORE_LIBRARY, died, GLUE, WASM, type Batch } from '../messages.ts';
import type { Assets } from './assets.ts';
import { writeLine } from './write-line.ts';

export interface ChildSetup extends Assets {
  readonly pyodideFolder: string;
}

// Emscripten reads one table through this call, which the permission model refuses.
Object.assign(process, { binding: () => ({ fs: constants }) });

async function start({ pyodideFolder, libraryFolder, harness }: ChildSetup): Promise<void> {
  const glue = (await import(pathToFileURL(join(pyodideFolder, GLUE)).href)) as {
    default: CreateEmscripten;
  };
  const runBatch = await serve(
    {
      createEmscripten: glue.default,
      wasm: WebAssembly.compile(readFileSync(join(pyodideFolder, WASM))),
      coreLibrary: readFileSync(join(libraryFolder, CORE_LIBRARY)),
      harness,
    },
    writeLine,
  );
  process.on('message', (batch) => runBatch(batch as Batch));
}

process.once('message', (setup) => void start(setup as ChildSetup));
// Pyodide's script holds a port open, which would keep this process alive.
process.on('disconnect', () => process.exit());
process.on('uncaughtException', (error) => writeLine(died(`Python failed: ${error.message}`)));
