import { lessonFile, openExercise, reachExercise } from './support/workbench.ts';
import { expect, expectAccessible, test } from './support/test.ts';

test('no work is lost by a reload, a second tab, skipping ahead or a reset', async ({
  page,
  context,
}) => {
  // Nothing here runs, so Python is left waiting.
  await context.route('**/python/**', () => undefined);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const workbench = await openExercise(page, 'choose-word');
  await expect(workbench.root).toContainText('saved in this browser only');
  await workbench.write('print(');
  await page.keyboard.type('‘mine’)');
  await page.reload();
  await reachExercise(page);
  await expect(workbench.editor).toHaveText("print('mine')");

  const ahead = await openExercise(await context.newPage(), 'check-guess');
  await expect(ahead.editor).toHaveText("print('mine')");
  await ahead.write("print('still mine')");
  await expect(workbench.editor).toHaveText("print('still mine')");
  await ahead.press('Start from a working copy');
  expect((await ahead.download()).source).toBe(lessonFile('validate-guess', 'solution.py'));

  await page.bringToFront();
  await workbench.choose('Start again');
  await expect(page.getByRole('radio', { name: 'The starting file' })).toBeChecked();
  await expectAccessible(page);
  await workbench.press('Use this version');
  await expect(workbench.button('File')).toBeFocused();
  expect((await workbench.download()).source).toBe(lessonFile('the-plan', 'starter.py'));

  await page.reload();
  await reachExercise(page);
  await workbench.choose('Earlier versions');
  await page.getByRole('radio', { name: 'Before it was replaced' }).last().check();
  await workbench.press('Use this version');
  await workbench.choose('Copy');
  await expect(workbench.root).toContainText('Copied.');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("print('still mine')");
});

test('says when storage fills up, and saves again once there is room', async ({ page }) => {
  await page.route('**/python/**', () => undefined);
  const workbench = await openExercise(page, 'choose-word');
  await page.evaluate(() => {
    let filler = '';
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {
        // Too much: try half of it.
      }
    }
  });
  await workbench.write('mine');
  await expect(workbench.root).toContainText('Not saving');
  expect((await workbench.download()).source).toBe('mine');

  await page.evaluate(() => localStorage.removeItem('filler'));
  await workbench.write('mine again');
  await expect(workbench.root).not.toContainText('Not saving');
  await page.reload();
  await expect((await reachExercise(page)).editor).toHaveText('mine again');
});
