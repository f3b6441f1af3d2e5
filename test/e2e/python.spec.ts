import type { Page } from '@playwright/test';
import type { RunResult } from '../../src/python/protocol.ts';
import { pythonInPage, runInPage } from '../python/python-in-page.ts';
import { BASE_PATH } from './support/site.ts';
import { expect, forgiveFailedDownloads, test } from './support/test.ts';
import { openExercise } from './support/workbench.ts';

async function openPython(page: Page) {
  await page.goto('404.html');
  await page.evaluate(await pythonInPage(`${BASE_PATH}python/`));
  return (source: string, lines?: string[]) => page.evaluate<RunResult>(runInPage(source, lines));
}

const output = (text: string) => [{ kind: 'output', text }];

test("Stop brings a new worker with no download, which reaches neither the site's storage nor its server", async ({
  page,
  problems,
}) => {
  const downloads: string[] = [];
  page.on('request', (request) => downloads.push(request.url()));
  const run = await openPython(page);
  expect((await run('from js import fetch')).ending).toMatchObject({
    error: { type: 'ModuleNotFoundError' },
  });

  const endless = run('sum(range(10**11))');
  await page.getByRole('heading', { level: 1 }).click();
  const starting = page.waitForEvent('worker');
  await page.evaluate('python.stop()');
  expect((await endless).ending).toEqual({ kind: 'stopped' });
  expect((await run('print(1)')).events).toMatchObject(output('1\n'));
  expect(downloads.filter((url) => url.endsWith('.wasm'))).toHaveLength(1);
  expect(downloads.filter((url) => url.endsWith('rest.zip'))).toEqual([]);

  const reach = await (
    await starting
  ).evaluate((address) => {
    const attempt = (action: () => void) => {
      try {
        action();
        return 'allowed';
      } catch (error) {
        return (error as Error).name;
      }
    };
    const request = new XMLHttpRequest();
    request.open('GET', address, false);
    return [origin, attempt(() => indexedDB.open('work')), attempt(() => request.send())];
  }, `${page.url()}?from-worker`);
  expect(reach).toEqual(['null', 'SecurityError', 'NetworkError']);
  problems.splice(0, problems.length, ...problems.filter((text) => !text.includes('from-worker')));
});

test('a failed or wrong download is reported, and the next run tries again', async ({
  page,
  problems,
}) => {
  const run = await openPython(page);
  await page.route('**/core.zip', (route) => route.abort(), { times: 1 });
  await expect(run('')).rejects.toThrow(
    'could not be downloaded (core.zip: the connection failed)',
  );
  await page.route('**/core.zip', (route) => route.fulfill({ body: 'Sign in' }), { times: 1 });
  await expect(run('')).rejects.toThrow('Python could not start');
  await page.route('**/*.wasm', (route) => route.fulfill({ body: 'Sign in' }), { times: 1 });
  await expect(run('')).rejects.toThrow('Python could not start');

  const source = 'from fractions import Fraction\nprint(Fraction(input()))';
  await page.route('**/rest.zip', (route) => route.fulfill({ status: 503 }), { times: 1 });
  await expect(run(source)).rejects.toThrow('(rest.zip: the server answered 503)');
  await page.route('**/rest.zip', (route) => route.fulfill({ body: 'Sign in' }), { times: 1 });
  await expect(run(source)).rejects.toThrow('could not be downloaded (rest.zip');
  expect((await run(source, ['2/4'])).events.slice(1)).toMatchObject(output('1/2\n'));
  forgiveFailedDownloads(problems);
});

test('the next page resumes from before any program, unless the image is damaged or will not load', async ({
  page,
}) => {
  // Calls `change` on what is kept, and says whether a page has written it since the last call.
  const onKept = (change = '') =>
    page.evaluate(`new Promise((resolve) => {
      indexedDB.open('hangman-notebook:${BASE_PATH}python/:v1:image').onsuccess = ({ target }) => {
        const store = target.result.transaction('images', 'readwrite').objectStore('images');
        store.get('image').onsuccess = ({ target: { result: kept } }) => {
          if (!kept || kept.isSeen) return resolve(false);
          ${change};
          store.put({ ...kept, isSeen: true }, 'image').transaction.oncomplete = () => resolve(true);
        };
      };
    })`);
  const source =
    'import json, random\nprint((hasattr(json, "mark"), random.random()))\njson.mark = 1';
  const visit = async () => (await (await openPython(page))(source)).events;

  const first = await visit();
  expect(first[0]).toMatchObject({ text: expect.stringContaining('False') });
  await expect.poll(() => onKept('kept.image.heap.fill(255)')).toBe(true);
  expect(await visit()).toEqual(first);
  // The same bytes, so the page accepts them, in a form that the worker cannot copy.
  const unloadable = 'kept.image.staticData = new BigInt64Array(kept.image.staticData.buffer)';
  await expect.poll(() => onKept(unloadable)).toBe(true);
  expect(await visit()).toEqual(first);
  await expect.poll(() => onKept()).toBe(true);
  expect(await visit()).toEqual(first);
  expect(await onKept()).toBe(false);
});

test('a stalled download is explained and tried again', async ({ page }) => {
  await page.clock.install();
  await page.route('**/*.wasm', () => undefined, { times: 1 });
  const stalled = page.waitForRequest('**/*.wasm');
  const workbench = await openExercise(page, 'end-game');
  await workbench.run('print(6 * 7)');
  await stalled;
  await page.route('**/*.wasm', async (route) => {
    await expect(workbench.root).toContainText('The download of Python has stalled');
    await route.continue();
  });
  await page.clock.fastForward(11_000);
  await expect(workbench.terminal).toContainText('42');
});

test("Python's licences are served beside it", async ({ request }) => {
  const notices = await (await request.get('python/LICENSES.txt')).text();
  expect(notices).toContain('Mozilla Public License Version 2.0');
  expect(notices).toContain('PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2');
});
