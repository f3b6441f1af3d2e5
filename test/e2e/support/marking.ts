import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { GOOD_GAME, HIDES_THE_WORD, SYNTAX_ERROR } from '../../marking/class-files.ts';
import { CANVAS_HEAD, canvasRow, gradesForCanvas, unzipped } from '../../marking/exports.ts';
import { zipOf } from '../../marking/handed-in.ts';
import { button, whenAwake } from './pages.ts';
import { expect } from './test.ts';

export const students = (page: Page) => page.locator('.mark-sheet .student');
export const points = (page: Page) => page.locator('.mark-sheet .points b');

export async function choose(
  page: Page,
  files: Record<string, string | Buffer>,
  label = 'Choose files or a zip',
) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, label).click();
  const chosen = Object.entries(files).map(([name, content]) => ({
    name,
    mimeType: 'application/octet-stream',
    buffer: Buffer.from(content),
  }));
  await (await chooser).setFiles(chosen);
}

export async function download(page: Page, label: string) {
  const downloading = page.waitForEvent('download');
  await button(page, label).click();
  return readFileSync(await (await downloading).path());
}

/** Makes every write of the sheet wait, as a slow disk would. Returns the function that ends it. */
export async function holdSheetWrites(page: Page) {
  const hold = await page.evaluateHandle(async () => {
    const { name } = (await indexedDB.databases()).find(({ name }) => name.endsWith('mark-sheet'));
    const opening = indexedDB.open(name);
    await new Promise((done) => (opening.onsuccess = done));
    const store = opening.result.transaction('sheet').objectStore('sheet');
    const state = { isHeld: true };
    const keepBusy = () => state.isHeld && (store.count().onsuccess = keepBusy);
    keepBusy();
    return state;
  });
  return () => hold.evaluate((state) => (state.isHeld = false));
}

export const asksBeforeLeaving = (page: Page) =>
  page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));

export async function whenChecked(page: Page, submissions: number) {
  await expect(page.getByText(`Checked ${submissions} submissions`)).toBeVisible({
    timeout: 280_000,
  });
  await expect(page.getByRole('progressbar')).toHaveCount(0, { timeout: 280_000 });
}

/** From Canvas's zip to its gradebook and feedback, with a reload and a late file on the way. */
export async function markCanvasClass(page: Page, size: number) {
  const ids = Array.from({ length: size }, (_, index) => 1000 + index);
  const nameOf = (id: number) => `student${id}x_${id}_${id}0_hangman.py`;
  const sourceOf = (id: number) =>
    id === 1000 ? SYNTAX_ERROR : id % 40 === 1 ? HIDES_THE_WORD : GOOD_GAME;
  const files = Object.fromEntries(ids.map((id) => [nameOf(id), `${sourceOf(id)}# ${id}\n`]));
  await choose(page, { 'submissions.zip': zipOf(files) });
  await expect(points(page).nth(1)).toHaveText('11');
  await page.reload();
  await whenAwake(page);
  await whenChecked(page, size);

  await button(page, 'Go through those who need a look').click();
  await expect(page.getByRole('textbox', { name: 'Points of 12' })).toBeFocused();
  await page.keyboard.type('3,5');
  await page.keyboard.press('Tab');
  await page.keyboard.type('Add a colon.\nimport os');
  await page.keyboard.press('Control+Enter');
  await expect(students(page).first()).toBeFocused();

  const lateName = 'student1001x_LATE_1001_99999_hangman-1.py';
  await choose(page, { [lateName]: GOOD_GAME });
  await expect(points(page).nth(1)).toHaveText('12');
  await expect(students(page)).toHaveCount(size);

  const book =
    CANVAS_HEAD +
    ids.map((id) => canvasRow(`Student, ${id}`, id)).join('') +
    canvasRow('Absent, Al', 7, '1');
  await choose(page, { 'grades.csv': book });
  await page.getByLabel('The column for these points').selectOption('Hangman (5512)');
  await expect(page.getByText('not on the mark sheet: Absent, Al (7).')).toBeVisible();
  const gradeOf = (id: number) => (id === 1000 ? '7' : id % 40 === 1 && id !== 1001 ? '22' : '24');
  expect(gradesForCanvas(String(await download(page, 'Download the gradebook')))).toEqual(
    Object.fromEntries(ids.map((id) => [id, gradeOf(id)])),
  );

  const feedback = unzipped(await download(page, 'Download the feedback'));
  expect(Object.keys(feedback)).toEqual(ids.map((id) => (id === 1001 ? lateName : nameOf(id))));
  const first = feedback[nameOf(1000)];
  expect(first.replace(files[nameOf(1000)], '')).toMatch(/^\n(#.*\n)+$/);
  expect(first).toMatch(/# 1000\n[^]*3\.5 of 12[^]*# Add a colon\.\n# import os\n[^]*Line 1: /);
}
