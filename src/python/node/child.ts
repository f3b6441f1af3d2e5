// The sandboxed process. Its arguments are the paths of Python's files, and each message is a batch.
import { readFileSync, writeSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { serve } from '../interpreter/serve.ts';
import { died, REPLY_DESCRIPTOR, type Batch } from '../messages.ts';

function writeLine(line: string): void {
  const bytes = Buffer.from(`${line}\n`);
  for (let sent = 0; sent < bytes.length;) sent += writeSync(REPLY_DESCRIPTOR, bytes, sent);
}

// Pyodide's script holds a port open, which would keep this process alive.
process.on('disconnect', () => process.exit());
process.on('uncaughtException', (error) => writeLine(died(`Python failed: ${error.message}`)));

const [code = '', snapshot = ''] = process.argv.slice(2);
const wasm = await WebAssembly.compile(readFileSync(code));
const runBatch = await serve(wasm, () => readFile(snapshot), writeLine);
process.on('message', (batch) => runBatch(batch as Batch));
