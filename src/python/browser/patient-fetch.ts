/** How long the first try may hear nothing. Each further try waits that much longer. */
const SILENCE_MS = 10_000;
const TRIES = 3;

/** Announces `stall` when a download has gone silent and is being tried again. */
export const network = new EventTarget();

// Shared, because on a slow link one file can wait its turn for a long time behind another.
let lastHeard = 0;

export class Stalled extends Error {}

/** Calls `giveUp` if `work` is still waiting after a silence. */
async function watch<Value>(
  work: Promise<Value>,
  limit: number,
  giveUp: () => void,
): Promise<Value> {
  const since = Date.now();
  const timer = setInterval(
    () => Date.now() - Math.max(since, lastHeard) > limit && giveUp(),
    1000,
  );
  try {
    const value = await work;
    lastHeard = Date.now();
    return value;
  } finally {
    clearInterval(timer);
  }
}

/** The response, and then its body piece by piece. A new try skips what has already been given. */
async function* partsOf(
  address: string,
  options: RequestInit,
): AsyncGenerator<Response | Uint8Array, void> {
  let given = -1;
  for (let attempt = 1; attempt <= TRIES; attempt++) {
    const stall = new AbortController();
    const wait = <Value>(work: Promise<Value>): Promise<Value> =>
      watch(work, attempt * SILENCE_MS, () => stall.abort());
    try {
      const response = await wait(fetch(address, { ...options, signal: stall.signal }));
      if (given >= 0 && !response.ok) break;
      if (given < 0) yield response;
      given = Math.max(given, 0);
      const reader = response.body?.getReader();
      for (let read = 0; ;) {
        const piece = reader && (await wait(reader.read())).value;
        if (!piece) return;
        read += piece.length;
        if (read > given) yield piece.subarray(Math.max(0, piece.length - (read - given)));
        given = Math.max(given, read);
      }
    } catch (error) {
      if (!stall.signal.aborted) throw error;
      if (attempt < TRIES) network.dispatchEvent(new Event('stall'));
    }
  }
  throw new Stalled();
}

/** As `fetch`, but a download that stalls is tried again, and in the end fails with `Stalled`. */
export async function patientFetch(address: string, options: RequestInit = {}): Promise<Response> {
  const parts = partsOf(address, options);
  const { status, headers } = (await parts.next()).value as Response;
  const body = new ReadableStream<Uint8Array>({
    async pull(stream) {
      const { value } = await parts.next();
      if (value) stream.enqueue(value as Uint8Array);
      else stream.close();
    },
  });
  return new Response(body, { status, headers });
}
