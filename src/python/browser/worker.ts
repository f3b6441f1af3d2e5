// Bundled on its own as worker.js. Its one message from the frame brings the port to the page.
import type { BootOptions } from '../interpreter/boot.ts';
import type { CreateEmscripten } from '../interpreter/emscripten.ts';
import { serve } from '../interpreter/serve.ts';
import { CORE_LIBRARY, died, GLUE, HARNESS, WASM, type Batch, type Harness } from '../messages.ts';
import { START_FILES, type Chunk, type ImageMessage, type StartFile } from './files.ts';

const writers = new Map<StartFile, ReadableStreamDefaultController<Uint8Array>>();
const streams = new Map<StartFile, ReadableStream<Uint8Array>>(
  START_FILES.map((file) => [
    file,
    new ReadableStream({ start: (writer) => void writers.set(file, writer) }),
  ]),
);

function receive({ file, bytes }: Chunk): void {
  if (bytes) writers.get(file)?.enqueue(bytes);
  else writers.get(file)?.close();
}

function open(file: StartFile): Response {
  return new Response(streams.get(file), { headers: { 'content-type': 'application/wasm' } });
}

/** WebKit imports nothing but data: addresses here. */
async function importGlue(): Promise<CreateEmscripten> {
  // Escaping no more than an address would lose keeps it short, and so quick to read.
  const script = (await open(GLUE).text()).replace(/[%#\t\n\r]/g, encodeURIComponent);
  const address = `data:text/javascript,${script}`;
  return ((await import(/* @vite-ignore */ address)) as { default: CreateEmscripten }).default;
}

async function start(port: MessagePort): Promise<void> {
  const wasm = WebAssembly.compileStreaming(open(WASM));
  const [createEmscripten, harness, core, { image }] = await Promise.all([
    importGlue(),
    open(HARNESS).json() as Promise<Harness>,
    open(CORE_LIBRARY).arrayBuffer(),
    new Promise<ImageMessage>((resolve) => {
      port.onmessage = ({ data }: MessageEvent<Chunk | ImageMessage>) =>
        'file' in data ? receive(data) : resolve(data);
    }),
  ]);
  const options: BootOptions = {
    createEmscripten,
    wasm,
    harness,
    coreLibrary: new Uint8Array(core),
    onImage: (made) =>
      port.postMessage({ image: made } satisfies ImageMessage, [
        made.staticData.buffer,
        made.heap.buffer,
      ]),
  };
  const post = (message: string): void => port.postMessage(message);
  const resumed = image && (await serve({ ...options, image }, post).catch(() => undefined));
  const runBatch = resumed ?? (await serve(options, post));
  port.onmessage = ({ data }: MessageEvent<Batch>) => runBatch(data);
}

globalThis.fetch = () => Promise.reject(new TypeError('Python has no network here.'));

// A crash logs a stack so long that it freezes the page.
for (const level of ['log', 'warn', 'error'] as const) console[level] = () => {};

// A failure is reported where it is awaited, which can be later.
onunhandledrejection = (event) => event.preventDefault();

onmessage = ({ ports: [port] }) => {
  if (!port) return;
  start(port).catch((error: Error) => {
    port.postMessage(died(`Python could not start in this browser: ${error.message}`));
  });
};
