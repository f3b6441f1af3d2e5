// Bundled on its own. Its one message from the frame brings the port to the page.
import { XzReadableStream } from 'xz-decompress';
import { serve } from '../interpreter/serve.ts';
import { died, PYTHON_FILES, type Batch } from '../messages.ts';

/** The page sends each packed file piece by piece, and then null. Only then does it send batches. */
function receive(port: MessagePort): { nextFile: () => Response; ended: Promise<void> } {
  const files = PYTHON_FILES.map(() => new TransformStream<Uint8Array, Uint8Array>());
  const writers = files.map(({ writable }) => writable.getWriter());
  const ended = new Promise<void>((resolve) => {
    port.onmessage = ({ data }: MessageEvent<Uint8Array | null>) => {
      void (data ? writers[0]?.write(data) : writers.shift()?.close());
      if (writers.length === 0) resolve();
    };
  });
  function nextFile(): Response {
    const body = new XzReadableStream(files.shift()?.readable as ReadableStream<Uint8Array>);
    return new Response(body, { headers: { 'content-type': 'application/wasm' } });
  }
  return { nextFile, ended };
}

async function start(port: MessagePort): Promise<void> {
  const { nextFile, ended } = receive(port);
  const wasm = await WebAssembly.compileStreaming(nextFile());
  async function readSnapshot(): Promise<Uint8Array> {
    const [bytes] = await Promise.all([nextFile().arrayBuffer(), ended]);
    return new Uint8Array(bytes);
  }
  const runBatch = await serve(wasm, readSnapshot, (message) => port.postMessage(message));
  port.onmessage = ({ data }: MessageEvent<Batch>) => runBatch(data);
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
