// Bundled on its own. Its one message from the frame brings the port to the page.
import { XzReadableStream } from 'xz-decompress';
import { serve } from '../interpreter/serve.ts';
import { died, type Batch } from '../messages.ts';
import { PRACTICE } from './warm-up.ts';

/** Long enough for a run that was asked for during the start to arrive first. */
const IDLE_MS = 100;

/** The page sends the packed WebAssembly piece by piece as it arrives, and then null. */
function receive(port: MessagePort): Response {
  const body = new ReadableStream<Uint8Array>({
    start(stream) {
      port.onmessage = ({ data }: MessageEvent<Uint8Array | null>) =>
        data ? stream.enqueue(data) : stream.close();
    },
  });
  return new Response(new XzReadableStream(body), { headers: { 'content-type': 'application/wasm' } });
}

async function start(port: MessagePort): Promise<void> {
  const wasm = await WebAssembly.compileStreaming(receive(port));
  let isPractising = false;
  const runBatch = await serve(wasm, (message) => isPractising || port.postMessage(message));

  let practice = setTimeout(practise, IDLE_MS, 0);
  function practise(index: number): void {
    isPractising = true;
    runBatch({ requests: PRACTICE.slice(index, index + 1) });
    isPractising = false;
    if (index + 1 < PRACTICE.length) practice = setTimeout(practise, 0, index + 1);
  }

  port.onmessage = ({ data }: MessageEvent<Batch>) => {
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
