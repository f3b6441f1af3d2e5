import type { Sandbox } from '../connection.ts';
import { createPython } from '../create-python.ts';
import { died, REST_OF_LIBRARY, PYTHON_FILES, WORKER_SCRIPT } from '../messages.ts';
import type { Python } from '../protocol.ts';
import { readReply } from '../replies.ts';
import { openFrame, type Frame } from './frame.ts';
import { patientFetch, Stalled } from './patient-fetch.ts';

/** Fetches each of Python's files once, and keeps it for the next interpreter. */
class Downloads {
  readonly #assetsUrl: string;
  readonly #responses = new Map<string, Promise<Response>>();

  constructor(assetsUrl: string) {
    this.#assetsUrl = assetsUrl.replace(/\/?$/, '/');
  }

  /** Gives `reader` the file, which may still be arriving. A failed file is fetched again next time. */
  async read<Value>(name: string, reader: (response: Response) => Promise<Value>): Promise<Value> {
    const kept = this.#responses.get(name) ?? patientFetch(this.#assetsUrl + name);
    this.#responses.set(name, kept);
    let cause = 'the connection failed';
    try {
      const response = await kept;
      if (response.ok) return await reader(response.clone());
      cause = `the server answered ${response.status}`;
    } catch (error) {
      if (error instanceof Stalled) cause = 'the download stalled';
      // Otherwise each browser words a lost connection differently, and none of them helpfully.
    }
    if (this.#responses.get(name) === kept) this.#responses.delete(name);
    throw new Error(`Python could not be downloaded (${name}: ${cause}).`);
  }

  forget(): void {
    this.#responses.clear();
  }
}

/** By address, and shared by a page's Pythons: two fetches of one large file at once can fail. */
const DOWNLOADS = new Map<string, Downloads>();

/** Piece by piece, so that the worker unpacks and compiles Python while it is still downloading. */
async function forward(response: Response, port: MessagePort): Promise<void> {
  const reader = response.body?.getReader();
  for (;;) {
    // Handing over a copy is quicker than letting the message make one.
    const bytes = (await reader?.read())?.value?.slice() ?? null;
    port.postMessage(bytes, bytes ? [bytes.buffer] : []);
    if (!bytes) return;
  }
}

async function readZip(response: Response): Promise<Uint8Array> {
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (String.fromCharCode(...bytes.subarray(0, 2)) !== 'PK') throw new Error('Not a zip file.');
  return bytes;
}

/** Python in a worker that reaches neither the site's storage nor the network. Loads on first use. */
export function createBrowserPython(assetsUrl: string): Python {
  const downloads = DOWNLOADS.get(assetsUrl) ?? new Downloads(assetsUrl);
  DOWNLOADS.set(assetsUrl, downloads);
  let opening: Promise<Frame> | undefined;

  function launch(onMessage: (message: unknown) => void): Sandbox {
    const { port1: port, port2: workerPort } = new MessageChannel();
    const { port1: errors, port2: errorPort } = new MessageChannel();
    let frame: Frame | undefined;
    let isDestroyed = false;

    port.onmessage = ({ data }) => {
      // A file that came whole may still be wrong, such as a network's sign-in page.
      if (readReply(data).kind !== 'ready') downloads.forget();
      port.onmessage = (event) => String(event.data).split('\n').forEach(onMessage);
      onMessage(data);
    };
    errors.onmessage = ({ data }) => {
      downloads.forget();
      onMessage(died(`Python failed: ${data || 'the browser would not run it'}.`));
    };

    async function startWorker(): Promise<void> {
      const [script, opened] = await Promise.all([
        downloads.read(WORKER_SCRIPT, (response) => response.text()),
        (opening ??= openFrame()),
      ]);
      if (isDestroyed) return;
      frame = opened;
      frame.startWorker(script, workerPort, errorPort);
    }

    async function sendFiles(): Promise<void> {
      // In turn, so that the code is ready by the time that the memory has come.
      for (const name of PYTHON_FILES) {
        await downloads.read(`${name}.xz`, (response) => forward(response, port));
      }
    }

    Promise.all([startWorker(), sendFiles()]).catch((error: Error) =>
      onMessage(died(error.message)),
    );

    return {
      send: (batch) => port.postMessage(batch),
      destroy() {
        isDestroyed = true;
        frame?.endWorker();
        port.close();
        errors.close();
      },
    };
  }

  return createPython({
    launch,
    loadRestOfLibrary: () => downloads.read(REST_OF_LIBRARY, readZip),
  });
}
