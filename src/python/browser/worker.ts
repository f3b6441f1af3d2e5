// Bundled on its own as worker.js. Its one message from the frame brings the port to the page.
import type { CreateEmscripten, LoadPyodide } from '../interpreter/emscripten.ts';
import { serve } from '../interpreter/serve.ts';
import { CORE_LIBRARY, died, HARNESS, type Batch, type Harness } from '../messages.ts';
import { START_FILES, type Chunk, type StartFile } from './files.ts';

// Pyodide wants an address for its files. Nothing is ever requested from it.
const NOWHERE = 'https://python.invalid/';

const writers = new Map<StartFile, ReadableStreamDefaultController<Uint8Array>>();
const streams = new Map<string, ReadableStream<Uint8Array>>(
  START_FILES.map((file) => [
    file,
    new ReadableStream({ start: (writer) => void writers.set(file, writer) }),
  ]),
);

function receive({ file, bytes }: Chunk): void {
  if (bytes) writers.get(file)?.enqueue(bytes);
  else writers.get(file)?.close();
}

function open(file: string): Response {
  return new Response(streams.get(file), { headers: { 'content-type': 'application/wasm' } });
}

/** WebKit imports nothing but data: addresses here. */
async function importFile<Exports>(file: StartFile): Promise<Exports> {
  const address = `data:text/javascript,${encodeURIComponent(await open(file).text())}`;
  return (await import(/* @vite-ignore */ address)) as Exports;
}

/** Pyodide only logs WebAssembly that will not load, and then waits for ever. */
function whenWasmFails(): Promise<never> {
  const instantiate = WebAssembly.instantiateStreaming.bind(WebAssembly);
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...values) => {
      const instance = instantiate(...values);
      instance.catch(reject);
      return instance;
    };
  });
}

async function start(port: MessagePort): Promise<void> {
  port.onmessage = ({ data }: MessageEvent<Chunk>) => receive(data);
  const [{ loadPyodide }, glue, harness] = await Promise.all([
    importFile<{ loadPyodide: LoadPyodide }>('pyodide.mjs'),
    importFile<{ default: CreateEmscripten }>('pyodide.asm.mjs'),
    open(HARNESS).json() as Promise<Harness>,
  ]);
  const options = {
    loadPyodide,
    createEmscripten: glue.default,
    indexURL: NOWHERE,
    stdLibURL: NOWHERE + CORE_LIBRARY,
    harness,
  };
  const serving = serve(options, (message) => port.postMessage(message));
  const runBatch = await Promise.race([whenWasmFails(), serving]);
  port.onmessage = ({ data }: MessageEvent<Batch>) => runBatch(data);
}

globalThis.fetch = (address) => {
  const file = address instanceof URL ? address.href.replace(NOWHERE, '') : '';
  if (streams.has(file)) return Promise.resolve(open(file));
  return Promise.reject(new TypeError('Python has no network here.'));
};

// A crash logs a stack so long that it freezes the page.
for (const level of ['log', 'warn', 'error'] as const) console[level] = () => {};

onmessage = ({ ports: [port] }) => {
  if (!port) return;
  start(port).catch((error: Error) => {
    port.postMessage(died(`Python could not start in this browser: ${error.message}`));
  });
};
