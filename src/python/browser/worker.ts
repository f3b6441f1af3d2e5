// Bundled on its own. Its one message from the frame brings the port to the page.
import { XzReadableStream } from 'xz-decompress';
import { serve } from '../interpreter/serve.ts';
import { died, PYTHON_FILES, type Batch } from '../messages.ts';
import { PRACTICE } from './warm-up.ts';

/** Long enough for a run that was asked for during the start to arrive first. */
const IDLE_MS = 100;

/** The page sends each packed file piece by piece, and then null. Returns what opens the next. */
function receive(port: MessagePort): () => Response {
  const files = PYTHON_FILES.map(() => new TransformStream<Uint8Array, Uint8Array>());
  const writers = files.map(({ writable }) => writable.getWriter());
  port.onmessage = ({ data }: MessageEvent<Uint8Array | null>) =>
    data ? writers[0]?.write(data) : writers.shift()?.close();
  return () => {
    const body = new XzReadableStream(files.shift()?.readable as ReadableStream<Uint8Array>);
    return new Response(body, { headers: { 'content-type': 'application/wasm' } });
  };
}

async function start(port: MessagePort): Promise<void> {
  const nextFile = receive(port);
  const wasm = await WebAssembly.compileStreaming(nextFile());
  const readSnapshot = async (): Promise<Uint8Array> =>
    new Uint8Array(await nextFile().arrayBuffer());
  let isPractising = false;
  const runBatch = await serve(
    wasm,
    readSnapshot,
    (message) => isPractising || port.postMessage(message),
  );

  let practice = setTimeout(practise, IDLE_MS, 0);
  function practise(index: number): void {
    isPractising = true;
    runBatch({ requests: PRACTICE.slice(index, index + 1) });
    isPractising = false;
    if (index + 1 < PRACTICE.length) practice = setTimeout(practise, 0, index + 1);
  }

  port.onmessage = ({ data }: MessageEvent<Batch | null>) => {
    // Unpacking does not wait to hear that the last file has ended.
    if (!data) return;
    clearTimeout(practice);
    runBatch(data);
  };
}

globalThis.fetch = () => Promise.reject(new TypeError('Python has no network here.'));

// A crash logs a stack so long that it freezes the page.
for (const level of ['log', 'warn', 'error'] as const) console[level] = () => {};

onmessage = ({ ports: [port] }) => {
  if (!port) return;
  start(port).catch((error: Error) => {
    port.postMessage(died(`Python could not start in this browser: ${error.message}`));
  });
};
