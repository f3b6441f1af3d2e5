import { afterEach, expect, test, vi } from 'vitest';
import { createBrowserPython } from '../../src/python/browser/browser-python.ts';

afterEach(() => void vi.unstubAllGlobals());

test('several Pythons on a page fetch each file once', async () => {
  const fetch = vi.fn(async (address: string) => new Response(address, { status: 404 }));
  const frame = { sandbox: new Set(), style: {}, addEventListener() {} };
  vi.stubGlobal('fetch', fetch);
  vi.stubGlobal('document', { createElement: () => frame, body: { append() {} } });
  await Promise.allSettled([1, 2, 3].map(() => createBrowserPython('/python/').start()));
  expect(fetch.mock.calls.map(([address]) => address).sort()).toEqual([
    '/python/python-worker.js',
    '/python/python.wasm.xz',
  ]);
});
