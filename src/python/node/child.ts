// The sandboxed process. Its argument is the path of Python's file, and each message is a batch.
import { readFileSync } from 'node:fs';
import { serve } from '../interpreter/serve.ts';
import { died, type Batch } from '../messages.ts';
import { writeLine } from './write-line.ts';

// Pyodide's script holds a port open, which would keep this process alive.
process.on('disconnect', () => process.exit());
process.on('uncaughtException', (error) => writeLine(died(`Python failed: ${error.message}`)));

const wasm = await WebAssembly.compile(readFileSync(process.argv[2] ?? ''));
const runBatch = await serve(wasm, writeLine);
process.on('message', (batch) => runBatch(batch as Batch));
