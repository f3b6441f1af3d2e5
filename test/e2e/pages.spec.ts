import { gzipSync } from 'node:zlib';
import { LESSONS, open, PAGES } from './support/pages.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support/test.ts';

const LESSON_BUDGET_BYTES = 30_000;
const LOADED_LATER = /\/(lowerwords\.txt|draw-chart\.[^/]+)$/;

for (const path of PAGES) {
  test(`${path} is accessible, fits 320 px and has no broken link`, async ({ page, baseURL }) => {
    await open(page, path);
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
      const response = await page.request.get(link);
      expect(response.status(), link).toBe(200);
      const { hash } = new URL(link);
      if (hash) expect(await response.text(), link).toContain(`id="${hash.slice(1)}"`);
    }
  });
}

for (const path of LESSONS) {
  test(`${path} is within its budget until its island responds`, async ({ page }) => {
    const sizes: Promise<number>[] = [];
    page.on('response', (response) => {
      if (!LOADED_LATER.test(response.url()))
        sizes.push(response.body().then((body) => gzipSync(body).length));
    });
    await open(page, path);
    await page.waitForLoadState('networkidle');
    const total = (await Promise.all(sizes)).reduce((sum, size) => sum + size);
    console.log(`${path} ${total} bytes gzip in ${sizes.length} files`);
    expect(total).toBeLessThanOrEqual(LESSON_BUDGET_BYTES);
  });
}

test('nothing moves when an island wakes', async ({ page }) => {
  const top = () =>
    page.locator('.try-it + *, .game > .row').evaluate((next) => next.getBoundingClientRect().top);
  for (const path of ['./', 'play/hangman/', 'play/reveal/', 'play/supplies/', ...LESSONS]) {
    let wake = () => {};
    const woken = new Promise<void>((resolve) => (wake = resolve));
    await page.route('**/*.js', (route) => woken.then(() => route.continue()));
    await page.goto(path, { waitUntil: 'commit' });
    await page.locator('.site-footer').waitFor();
    await page.waitForFunction(() => getComputedStyle(document.body).margin === '0px');
    const before = await top();
    wake();
    await expect(page.locator('astro-island[ssr], .board.waiting')).toHaveCount(0);
    await page.waitForLoadState('networkidle');
    expect.soft(await top(), path).toBeCloseTo(before, 0);
    await page.unrouteAll();
  }
});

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
    for (const shown of [1, 2, 3]) {
      await expect(page.locator('.hint:visible')).toHaveCount(shown);
      await page.locator('.hint:visible summary').last().click();
    }
    await expect(page.locator('.hint pre')).toContainText('guess.isalpha()');
  });
});

test('a printed lesson keeps its text and drops its controls', async ({ page }) => {
  await open(page, 'lessons/check-guess/');
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('heading', { name: 'Hit or miss' })).toBeVisible();
  await expect(page.locator('button:visible, nav:visible')).toHaveCount(0);
});
