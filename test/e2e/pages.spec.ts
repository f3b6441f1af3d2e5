import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { GAMES, LESSONS, open, PAGES, whenAwake } from './support/pages.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support/test.ts';

const LESSON_BUDGET_BYTES = 35_000;
const PHONE = { width: 360, height: 640 };
const LOADED_LATER = /\/(lowerwords\.txt|draw-chart\.[^/]+)$/;
/** A whole browser fetches the icon and the headless shell does not, so it is counted from disk. */
const ICON = 'favicon.svg';

const ISLAND_PAGES = ['./', ...GAMES, ...LESSONS];

/** Most pages link to the same few, so each is fetched once by a worker. */
const linked = new Map<string, string>();

/** Opens a page with its scripts held back, and expects nothing to move when they arrive. */
async function openWithoutJump(page: Page, path: string) {
  const top = () =>
    page.locator('.try-it + *, .game > .row').evaluate((next) => next.getBoundingClientRect().top);
  let wake = () => {};
  const woken = new Promise<void>((resolve) => (wake = resolve));
  await page.route('**/*.js', (route) => woken.then(() => route.continue()));
  await page.goto(path, { waitUntil: 'commit' });
  await page.locator('.site-footer').waitFor();
  await page.waitForFunction(() => getComputedStyle(document.body).margin === '0px');
  await page.evaluate(() => document.fonts.ready.then(() => undefined));
  const before = await top();
  wake();
  await whenAwake(page);
  // Beside a lesson, the editor is the last to arrive. The request for Python never ends.
  if (path.startsWith('lessons/')) await page.locator('.cm-editor').waitFor();
  else await page.waitForLoadState('networkidle');
  expect.soft(await top(), 'what follows the island').toBeCloseTo(before, 0);
}

for (const path of LESSONS) {
  test(`${path} is within its budget on a phone, fonts aside`, async ({ page }) => {
    const sizes = [Promise.resolve(gzipSync(readFileSync(`public/${ICON}`)).length)];
    page.on('response', (response) => {
      const isFont = response.request().resourceType() === 'font';
      if (isFont || LOADED_LATER.test(response.url()) || response.url().endsWith(ICON)) return;
      sizes.push(response.body().then((body) => gzipSync(body).length));
    });
    await page.setViewportSize(PHONE);
    await open(page, path);
    await page.waitForLoadState('networkidle');
    const total = (await Promise.all(sizes)).reduce((sum, size) => sum + size);
    console.log(`${path} ${total} bytes gzip in ${sizes.length} files`);
    expect(total, 'bytes until its island responds').toBeLessThanOrEqual(LESSON_BUDGET_BYTES);
  });
}

for (const path of PAGES) {
  test(`${path} is steady and accessible, fits 320 px and has no broken link`, async ({
    page,
    baseURL,
  }) => {
    // Nothing here runs, so Python is left waiting.
    await page.route('**/python/**', () => undefined);
    await (ISLAND_PAGES.includes(path) ? openWithoutJump : open)(page, path);

    await page.evaluate(() => {
      for (const fold of document.querySelectorAll('details')) fold.open = true;
    });
    await expectAccessible(page);
    // 640 px is a 1280 px window at 200% zoom.
    for (const width of [640, 320]) {
      await page.setViewportSize({ width, height: 400 });
      await expectNoSidewaysScroll(page);
    }

    const links = await page.evaluate(() => [...document.links].map((link) => link.href));
    for (const link of new Set(links.filter((href) => href.startsWith(new URL(baseURL!).origin)))) {
      if (!linked.has(link)) {
        const response = await page.request.get(link);
        expect(response.status(), link).toBe(200);
        linked.set(link, await response.text());
      }
      const { hash } = new URL(link);
      if (hash) expect(linked.get(link), link).toContain(`id="${hash.slice(1)}"`);
    }
  });
}

test.describe('with JavaScript off', () => {
  test.use({ javaScriptEnabled: false });

  test('a lesson reads on, and its prediction and hints work', async ({ page }) => {
    await page.goto('lessons/validate-guess/');
    await expect(page.getByText('This panel works on a screen')).toBeVisible();
    await expect(page.getByLabel('Type anything')).toBeHidden();
    await page.getByText('False True', { exact: true }).click();
    await expect(page.locator('.prediction [open] p')).toContainText('Not quite.');
    await page.getByText('True True', { exact: true }).click();
    await expect(page.locator('.prediction [open] p')).toContainText('Right.');
    const task = page.locator('.task', { hasText: 'isalpha' }).first();
    for (let shown = 1; shown <= (await task.locator('.hint').count()); shown++) {
      await expect(task.locator('.hint:visible')).toHaveCount(shown);
      await task.locator('.hint:visible summary').last().click();
    }
    await expect(task.locator('.hint pre')).toContainText('guess.isalpha()');
    await expect(task.locator('.hint pre')).toBeVisible();
  });
});

test('a printed lesson keeps its text and drops its controls', async ({ page }) => {
  await open(page, 'lessons/check-guess/');
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('heading', { name: 'A hit', exact: true })).toBeVisible();
  await expect(page.locator(':not(.term) > button:visible, nav:visible')).toHaveCount(0);
  // A term's button is a word of its sentence.
  await expect(page.locator('.term button').first()).toBeVisible();
});
