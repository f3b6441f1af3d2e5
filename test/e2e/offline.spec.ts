import type { Page } from '@playwright/test';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { writeFileList } from '../../scripts/offline-integration.ts';
import { BASE_PATH, serveSite, SITE_FOLDER } from './support/site.ts';
import { expect, expectAccessible, forgiveFailedDownloads, test } from './support/test.ts';
import { lessonFile, reachExercise } from './support/workbench.ts';

const OTHER_COURSE = 'hangman-notebook:/other/:v1:offline:1';

async function ownServer(folder: string) {
  const server = await serveSite(folder, BASE_PATH, 0);
  const home = `http://127.0.0.1:${(server.address() as AddressInfo).port}${BASE_PATH}`;
  return { home, stop: () => server.close().closeAllConnections() };
}

async function saveCourse(page: Page, home: string) {
  await page.goto(home);
  await page.getByRole('button', { name: 'Save for offline' }).click();
  await expect(page.getByText('Saved for offline')).toBeVisible();
}

function publishChange(folder: string) {
  const html = readFileSync(`${folder}/index.html`, 'utf8');
  writeFileSync(`${folder}/index.html`, html.replace('one step at a time', 'second edition'));
  writeFileSync(`${folder}/bank.txt`, 'new\nwords\n');
  writeFileList(folder);
}

async function leaveRoom(page: Page, bytes: number) {
  const { origin } = new URL(page.url());
  const devTools = await page.context().newCDPSession(page);
  const { usage } = await devTools.send('Storage.getUsageAndQuota', { origin });
  await devTools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: usage + bytes });
}

test('a saved course finishes an unvisited lesson with the server stopped', async ({
  page,
  problems,
}) => {
  const { home, stop } = await ownServer(SITE_FOLDER);
  const status = page.locator('#offline').getByRole('status');
  await page.goto(home);
  await expect(status).toHaveText(/takes \d+ MB/);
  const kept = 'Promise.all([caches.keys(), navigator.serviceWorker.getRegistrations()])';
  expect(await page.evaluate(kept)).toEqual([[], []]);

  await page.route('**/rest.zip*', (route) => route.fulfill({ body: 'Sign in' }));
  await page.getByRole('button', { name: 'Save for offline' }).dblclick();
  await expect(status).toContainText('The network sent the wrong files');
  await page.unrouteAll();
  const held = new Promise<() => void>((resolve) =>
    page.route('**/rest.zip', (route) => resolve(() => route.continue())),
  );
  await page.getByRole('button', { name: 'Save for offline' }).click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expectAccessible(page);
  (await held)();
  await expect(status).toHaveText('Saved for offline');
  await page.unrouteAll();
  stop();

  await page.goto(`${home}lessons/end-game?from=list`);
  await expect(status).toHaveText('Saved for offline');
  const workbench = await reachExercise(page);
  await workbench.write(`import fractions\n${lessonFile('end-game', 'solution.py')}`);
  await workbench.press(/^Check/);
  await expect(workbench.results).toContainText('This lesson is done');
  await page.evaluate('window.marked = true');
  await workbench.results.getByRole('link', { name: /^Next lesson/ }).click();
  await expect(workbench.results).toContainText('Check tests your code');
  expect(await page.evaluate('window.marked'), 'the page was turned, not left').toBe(true);
  forgiveFailedDownloads(problems);
});

test('a published change arrives whole on the next visit, and the copy can be removed', async ({
  page,
  context,
}, { outputDir }) => {
  cpSync(SITE_FOLDER, outputDir, { recursive: true });
  const { home, stop } = await ownServer(outputDir);
  const bank = `fetch('${home}bank.txt').then((response) => response.text())`;
  await saveCourse(page, home);
  await page.evaluate((name) => caches.open(name), OTHER_COURSE);
  await expectAccessible(page);
  await page.reload();
  const oldBank = await page.evaluate(bank);

  publishChange(outputDir);
  const next = await context.newPage();
  await next.goto(home);
  await expect(next.locator('h1')).toContainText('second edition');
  expect([await page.evaluate(bank), await next.evaluate(bank)]).toEqual([oldBank, 'new\nwords\n']);

  await page.close();
  await next.reload();
  expect(await next.evaluate('caches.keys()')).toHaveLength(2);
  await next.getByRole('button', { name: 'Remove the offline copy' }).click();
  await expect(next.getByText('The offline copy is removed')).toBeVisible();
  await next.reload();
  expect(await next.evaluate('caches.keys()')).toEqual([OTHER_COURSE]);
  expect(await next.evaluate('navigator.serviceWorker.controller')).toBeNull();
  stop();
});

test('offline with a full storage, a lesson opens and a mistyped address gets the 404 page', async ({
  page,
  problems,
}) => {
  const { home, stop } = await ownServer(SITE_FOLDER);
  await saveCourse(page, home);
  await leaveRoom(page, 0);
  stop();

  await page.goto(`${home}lessons/solver/`);
  await expect(page.locator('.candidates')).toContainText('words fit');
  const missing = await page.goto(`${home}lessons/slover/`);
  expect(missing?.status()).toBe(404);
  await expect(page.locator('h1')).toHaveText('That was a miss');
  forgiveFailedDownloads(problems);
});

test('with no room for a change, it is shown online and the old copy is kept and called old', async ({
  page,
  problems,
}, { outputDir }) => {
  cpSync(SITE_FOLDER, outputDir, { recursive: true });
  const { home, stop } = await ownServer(outputDir);
  await saveCourse(page, home);
  await leaveRoom(page, 2_000_000);
  publishChange(outputDir);

  await page.goto(`${home}?again`);
  await expect(page.locator('h1')).toContainText('second edition');
  await expect(page.getByText('saved for offline is out of date')).toBeInViewport();
  await expect(page.locator('#offline')).toContainText('Your offline copy is older');
  const bank = `fetch('${home}bank.txt').then((response) => response.text())`;
  expect(await page.evaluate(bank)).toBe('new\nwords\n');
  expect(await page.evaluate('caches.keys()')).toHaveLength(1);

  stop();
  await page.reload();
  await expect(page.locator('h1')).toContainText('one step at a time');
  forgiveFailedDownloads(problems);
});
