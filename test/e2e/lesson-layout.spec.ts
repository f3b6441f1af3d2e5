import type { Page } from '@playwright/test';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { FOLDERS } from '../lesson-files.ts';
import { button, whenAwake } from './support/pages.ts';
import { BASE_PATH, SITE_FOLDER } from './support/site.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support/test.ts';
import { lessonFile, openExercise, workbenchOn } from './support/workbench.ts';

const WHOLE = { ratio: 1 };
const FONT_BUDGET_BYTES = 80_000;

const scrolled = (page: Page) => page.evaluate(() => scrollY);

test.describe('on a small laptop', () => {
  test.use({ viewport: { width: 1366, height: 650 } });

  for (const { slug, stopsWith } of FOLDERS) {
    test(`${slug} keeps the editor, its button, the faulty line and the advice in sight`, async ({
      page,
    }) => {
      await page.goto(`lessons/${slug}/`);
      const workbench = workbenchOn(page);
      await workbench.editor.waitFor();
      const main = workbench.button(stopsWith ? 'Run' : 'Check');
      for (const share of [0, 1, 0.5]) {
        await page.evaluate((share) => scrollTo(0, share * document.body.scrollHeight), share);
        await expect(workbench.root.locator('.cm-editor')).toBeInViewport({ ratio: 0.99 });
        await expect(main).toBeInViewport(WHOLE);
      }
      await expectNoSidewaysScroll(page);
      const place = await scrolled(page);

      if (stopsWith) {
        await main.click();
        await workbench.findFailingLine();
      } else {
        const solution = lessonFile(slug, 'solution');
        await workbench.write(solution.replace(/^def /m, 'print(not_a_name)\ndef '));
        await main.click();
        await expect(workbench.results.getByRole('heading')).toBeInViewport(WHOLE);
      }
      const marked = workbench.root.locator('.marked-fault, .marked-suspect');
      await expect(marked).toContainText(stopsWith ? 'choose_word()' : 'not_a_name');
      await expect(marked).toBeInViewport({ ratio: 0.99 });
      await expect(workbench.results.locator('.notice.bad')).toBeInViewport({ ratio: 0.99 });
      expect(await scrolled(page), 'the reader’s place').toBe(place);
    });
  }

  test('a line that the search finds is shown with its words, unasked', async ({ page }) => {
    const workbench = await openExercise(page, 'end-game');
    await workbench.write(lessonFile('end-game', 'solution').replace('.lower()', ''));
    await workbench.press('Check');
    const marked = workbench.root.locator('.marked-fault');
    await expect(marked).toContainText('guess = input(');
    await expect(marked).toBeInViewport({ ratio: 0.99 });
    await expect(workbench.results.locator('.fault-help')).toBeInViewport({ ratio: 0.99 });
    await expect(workbench.button('Explain the mistake')).toBeInViewport(WHOLE);
    await expect(workbench.button('Check')).toBeFocused();
  });

  test('the divider moves by mouse and by keyboard', async ({ page }) => {
    await page.route('**/python/**', () => undefined);
    await openExercise(page, 'choose-word');
    const divider = page.getByRole('separator', { name: 'Width of the code' });
    const edge = async () => (await page.locator('#exercise').boundingBox())!.x;
    await divider.hover();
    await page.mouse.down();
    await page.mouse.move(800, 300, { steps: 3 });
    await page.mouse.up();
    expect(await edge()).toBeCloseTo(800, -1);
    await divider.press('ArrowLeft');
    expect(await edge()).toBeCloseTo(773, -1);
    await divider.press('End');
    await expect(divider).toHaveAttribute('aria-valuenow', '70');
    const text = (await page.locator('article').boundingBox())!;
    expect(text.x + text.width).toBeLessThan(await edge());
    await expectNoSidewaysScroll(page);
  });

  test('the island responds while the editor is held back, and nothing moves when it arrives', async ({
    page,
  }) => {
    let release = () => {};
    const released = new Promise<void>((resolve) => (release = resolve));
    await page.route('**/python/**', () => undefined);
    await page.route('**/LessonWorkbench*', (route) => released.then(() => route.continue()));
    for (const slug of ['solver', 'the-plan']) {
      await page.goto(`lessons/${slug}/`, { waitUntil: 'domcontentloaded' });
      await whenAwake(page);
    }
    await button(page, 'z').click();
    await expect(page.getByText('5 attempts left', { exact: true })).toBeVisible();

    await page.goto('lessons/solver/', { waitUntil: 'domcontentloaded' });
    await expect(page.locator('.candidates')).toContainText('words fit');
    await page.evaluate(() => document.fonts.ready.then(() => undefined));
    const boxes = () =>
      Promise.all(['article', '#exercise'].map((part) => page.locator(part).boundingBox()));
    const before = await boxes();
    release();
    await expect(page.locator('.strategy-lab')).toBeVisible();
    expect(await boxes()).toEqual(before);
  });

  test('a page ships two fonts within their budget', async ({ page }) => {
    const fonts = new Set<string>();
    page.on('request', (request) => request.resourceType() === 'font' && fonts.add(request.url()));
    await page.route('**/python/**', () => undefined);
    await openExercise(page, 'choose-word');
    await page.evaluate(() => document.fonts.ready.then(() => undefined));
    const sizes = [...fonts].map(
      (url) => statSync(join(SITE_FOLDER, url.split(BASE_PATH)[1])).size,
    );
    expect(sizes).toHaveLength(2);
    expect(sizes[0] + sizes[1]).toBeLessThanOrEqual(FONT_BUDGET_BYTES);
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('a bar switches between Lesson and Code, and each keeps its place', async ({ page }) => {
    await page.route('**/python/**', () => undefined);
    await page.goto('lessons/check-guess/');
    const workbench = workbenchOn(page);
    const task = page.locator('.task').nth(1);
    await expect(button(page, 'Lesson')).toHaveAttribute('aria-pressed', 'true');
    await task.getByRole('button', { name: 'Go to the code' }).tap();
    const place = await scrolled(page);

    await expect(button(page, 'Code')).toHaveAttribute('aria-pressed', 'true');
    await expect(workbench.editor).toBeFocused();
    await expect(task).toBeHidden();
    await expect(workbench.button('Check')).toBeInViewport(WHOLE);
    const inHand = workbench.root.locator('.task-in-hand');
    await expect(inHand).toContainText(/^Task 2 of \d.*a miss/s);
    await expect(inHand).toBeInViewport({ ratio: 0.99 });
    const line = workbench.editor.getByText('# 4. Check the guess');
    await expect(line).toBeInViewport({ ratio: 0.99 });
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);

    await button(page, 'Lesson').tap();
    await expect(workbench.editor).toBeHidden();
    await expect(task).toBeInViewport();
    expect(await scrolled(page)).toBe(place);
    await button(page, 'Code').tap();
    await expect(line).toBeInViewport({ ratio: 0.99 });
    await inHand.getByRole('button').tap();
    await expect(task).toBeFocused();
  });
});
