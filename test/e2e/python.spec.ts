import type { Page } from '@playwright/test';
import type { RunResult } from '../../src/python/protocol.ts';
import { pythonInPage, runInPage } from '../python/python-in-page.ts';
import { BASE_PATH } from './support/site.ts';
import { expect, expectAccessible, forgiveFailedDownloads, test } from './support/test.ts';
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
  expect(downloads.filter((url) => url.endsWith('.xz'))).toHaveLength(2);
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
  await page.route('**/python.wasm.xz', (route) => route.abort(), { times: 1 });
  await expect(run('')).rejects.toThrow(
    'could not be downloaded (python.wasm.xz: the connection failed)',
  );
  await page.route('**/python.wasm.xz', (route) => route.fulfill({ body: 'Sign in' }), {
    times: 1,
  });
  await expect(run('')).rejects.toThrow('Python could not start');

  const source = 'from fractions import Fraction\nprint(Fraction(input()))';
  await page.route('**/rest.zip', (route) => route.fulfill({ status: 503 }), { times: 1 });
  await expect(run(source)).rejects.toThrow('(rest.zip: the server answered 503)');
  await page.route('**/rest.zip', (route) => route.fulfill({ body: 'Sign in' }), { times: 1 });
  await expect(run(source)).rejects.toThrow('could not be downloaded (rest.zip');
  expect((await run(source, ['2/4'])).events.slice(1)).toMatchObject(output('1/2\n'));
  forgiveFailedDownloads(problems);
});

test('a stalled download is explained and tried again', async ({ page }) => {
  await page.clock.install();
  await page.route('**/python.wasm.xz', () => undefined, { times: 1 });
  const stalled = page.waitForRequest('**/python.wasm.xz');
  const workbench = await openExercise(page, 'end-game');
  await workbench.run('print(6 * 7)');
  await stalled;
  await page.route('**/python.wasm.xz', async (route) => {
    await expect(workbench.root).toContainText('The download of Python has stalled');
    await expectAccessible(page);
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
