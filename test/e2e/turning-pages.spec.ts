import type { Page } from '@playwright/test';
import { LESSONS, whenAwake } from './support/pages.ts';
import { expect, expectAccessible, forgiveFailedDownloads, test } from './support/test.ts';
import { lessonFile, openExercise, reachExercise } from './support/workbench.ts';

const heading = (page: Page) => page.getByRole('heading', { level: 1 });
const isSamePage = (page: Page) => page.evaluate(() => 'marked' in window);
const markPage = (page: Page) => page.evaluate('window.marked = true');

async function turn(page: Page, way: 'prev' | 'next' = 'next') {
  const before = await heading(page).innerText();
  await page.locator(`a[rel="${way}"]`).click();
  await expect(heading(page)).not.toHaveText(before);
  return reachExercise(page);
}

/** All that a reader could tell two pages apart by. */
async function stateOf(page: Page) {
  await whenAwake(page);
  return page.evaluate(() => ({
    title: document.title,
    styles: [...document.querySelectorAll('head style')].map((each) => each.textContent).sort(),
    classes: document.body.className,
    tasks: [...document.querySelectorAll('.task')].map((each) => each.className + each.ariaCurrent),
    inHand: document.querySelector('.task-in-hand')?.textContent,
    file: document.querySelector('.file-name')?.textContent,
    scrollY,
  }));
}

test('every lesson that is turned to is as it would be if it were opened', async ({ context }) => {
  await context.route('**/python/**', () => undefined);
  const [page, fresh] = [await context.newPage(), await context.newPage()];
  await page.goto(LESSONS[0]);
  await reachExercise(page);
  await markPage(page);
  for (const lesson of LESSONS.slice(1)) {
    await turn(page);
    await expect(page).toHaveURL(lesson);
    await fresh.goto(lesson);
    await reachExercise(fresh);
    expect(await stateOf(page), lesson).toEqual(await stateOf(fresh));
  }
  expect(await isSamePage(page)).toBe(true);
});

test('one Python serves each lesson, and work, ticks and Back are kept apart', async ({ page }) => {
  let workers = 0;
  page.on('worker', () => workers++);
  const workbench = await openExercise(page, 'choose-word');
  await workbench.write(lessonFile('choose-word', 'solution.py'));
  await workbench.press('Check');
  await expect(workbench.results).toContainText('Every check passed');
  await page.locator('a[rel="next"]').scrollIntoViewIfNeeded();
  const place = await page.evaluate(() => scrollY);

  await turn(page);
  await expect(page.locator('.task.good, .has-checked')).toHaveCount(0);
  await expect(page.locator('a.done[data-lesson="choose-word"]')).toHaveCount(1);
  await workbench.press('Check');
  await expect(workbench.results).toContainText('display_word');
  await expectAccessible(page);

  await page.goBack();
  await expect(workbench.results).toContainText('You have finished this lesson');
  await expect(page.locator('.task:not(.good)')).toHaveCount(0);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeCloseTo(place, -2);
  expect(workers).toBe(1);
});

test('Back after a reload shows the earlier lesson, before any editor has come', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openExercise(page, 'choose-word');
  await page.getByRole('button', { name: 'Lesson', exact: true }).click();
  const first = await heading(page).innerText();
  await turn(page);
  await page.route('**/LessonWorkbench*', () => undefined);
  await page.reload();
  await page.evaluate(() => history.back());
  await expect(heading(page)).toHaveText(first);
});

test('a lesson that was published again, or did not come, gets a page of its own', async ({
  page,
  problems,
}) => {
  await openExercise(page, 'choose-word');
  await markPage(page);
  await page.route('**/display-word/index.html', async (route) => {
    const html = await (await route.fetch()).text();
    await route.fulfill({ body: html.replace(/(LessonPage[^"]+)\.js/, '$1-new.js') });
  });
  await turn(page);
  expect(await isSamePage(page)).toBe(false);

  await page.route('**/index.html', (route) => route.abort());
  await turn(page);
  await expect(page).toHaveURL('lessons/validate-guess/');
  forgiveFailedDownloads(problems);
});

test('work that could not be saved is asked about before the page turns', async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new Error('Storage is full.');
    };
  });
  const workbench = await openExercise(page, 'choose-word');
  await workbench.write('print("mine")');
  const asked = page.waitForEvent('dialog').then((dialog) => dialog.dismiss());
  await page.locator('a[rel="next"]').click({ noWaitAfter: true });
  await asked;
  await expect(workbench.editor).toHaveText('print("mine")');
});
