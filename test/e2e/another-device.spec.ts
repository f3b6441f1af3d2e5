import { readFileSync } from 'node:fs';
import { seededRandom } from '../../src/engine/random.ts';
import { button } from './support/pages.ts';
import { expect, expectAccessible, test } from './support/test.ts';
import { openExercise, reachExercise } from './support/workbench.ts';

test('a link carries the code to another device, asks first, and falls back to a file', async ({
  page,
  context,
}) => {
  // Nothing here runs.
  await context.route('**/python/**', () => undefined);
  let workbench = await openExercise(page, 'choose-word');
  const dialog = page.getByRole('dialog');
  await workbench.write('first = 1');
  await page.evaluate(() =>
    localStorage.setItem('hangman-notebook:/some-repo/:v1:done:the-plan', 'true'),
  );
  await workbench.choose('Continue on another device');
  await expect(dialog.getByRole('img', { name: /^QR code/ })).toBeVisible();
  const link = await dialog.getByLabel('Link').inputValue();
  await expectAccessible(page);
  await button(page, 'Close').click();

  const long = Array.from({ length: 1000 }, seededRandom(1)).join();
  await workbench.write(long);
  await workbench.choose('Continue on another device');
  await expect(dialog).toContainText('too long for a link');
  await expectAccessible(page);
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download the progress file').click(),
  ]);
  expect(JSON.parse(readFileSync(await file.path(), 'utf8')).files[0].source).toBe(long);

  await page.evaluate(() =>
    localStorage.removeItem('hangman-notebook:/some-repo/:v1:done:the-plan'),
  );
  await page.goto(link.slice(0, -20));
  await expect(
    page.getByText(/end of this link is missing.*Nothing here has changed/),
  ).toBeVisible();
  await page.goto(link);
  await expect(dialog).toContainText('Earlier versions');
  await button(page, 'Cancel').click();
  await expectAccessible(page);
  await button(page, 'Import the link’s work').click();
  await expect(dialog).toBeVisible();
  await page.reload();
  await button(page, 'Replace it').click();
  const imported = page.getByText('Imported 1 file and 1 finished lesson.');
  await expect(imported).toBeVisible();
  await expect(button(page, 'Import the link’s work')).toBeHidden();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Continue: Choose a word' }).click();
  workbench = await reachExercise(page);
  await expect(workbench.editor).toHaveText('first = 1');
  await expect(page.locator('.lesson-list .done')).toHaveCount(1);

  await workbench.write('newer = 2');
  await page.goBack();
  await expect(imported).toBeVisible();
  await expect(dialog).toBeHidden();
});
