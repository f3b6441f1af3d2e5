import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { network, patientFetch, Stalled } from '../../src/python/browser/patient-fetch.ts';

/** Each try sends its pieces, five seconds apart. It then ends if the last is '', or else hangs. */
function serve(...tries: string[][]) {
  const fetch = vi.fn(async (_, { signal }) => {
    const pieces = [...(tries.shift() ?? [])];
    const body = new ReadableStream({
      start: (stream) => signal.addEventListener('abort', () => stream.error(signal.reason)),
      async pull(stream) {
        await new Promise((resolve) => pieces.length > 0 && setTimeout(resolve, 5000));
        const piece = pieces.shift();
        if (piece) stream.enqueue(Buffer.from(piece));
        else stream.close();
      },
    });
    return new Response(body);
  });
  vi.stubGlobal('fetch', fetch);
  return fetch;
}

async function download() {
  const text = patientFetch('file')
    .then((response) => response.text())
    .catch((error) => error);
  await vi.advanceTimersByTimeAsync(120_000);
  return text;
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

test('a slow download is left alone', async () => {
  const fetch = serve([...'slowly', '']);
  expect(await download()).toBe('slowly');
  expect(fetch).toHaveBeenCalledOnce();
});

test('one that stalls part of the way is announced, and goes on with no byte repeated', async () => {
  const onStall = vi.fn();
  network.addEventListener('stall', onStall);
  serve(['abc'], ['a', 'bcde', 'f', '']);
  expect(await download()).toBe('abcdef');
  expect(onStall).toHaveBeenCalledOnce();
});

test('one that stalls three times fails', async () => {
  const fetch = serve(['a']);
  expect(await download()).toBeInstanceOf(Stalled);
  expect(fetch).toHaveBeenCalledTimes(3);
});
