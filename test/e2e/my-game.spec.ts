import { readFileSync } from 'node:fs';
import { workbenchOn, lessonFile, openExercise } from './support/workbench.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support/test.ts';

async function choose(page, button: string, name: string, content: string | Buffer) {
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: button }).click();
  await (await choosing).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
}

test('checks an opened file, teaches its fault in three steps and marks the report as old', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto('my-game/');
  const workbench = workbenchOn(page);
  const faulty = lessonFile('end-game', 'solution.py').replace('.lower()', '');
  const fromNotepad = Buffer.from(`\ufeff${faulty.replaceAll('\n', '\r\n')}`, 'utf16le');
  await choose(page, 'Open files', 'game.py', fromNotepad);
  await expect(page.getByText('Opened game.py.')).toBeVisible();

  for (const [content, cause] of [
    ['PK\x03\x04\x14\0word/', 'is not a text file'],
    ['\n', 'is empty'],
    ['#'.repeat(300_000), '256 kB'],
  ]) {
    await choose(page, 'Open files', 'other.py', content);
    await expect(page.getByText(cause)).toBeVisible();
  }
  expect((await workbench.download()).source).toBe(faulty);

  // From inside the page, since the search may end before a test could press anything.
  const stopping = page.evaluate(
    () =>
      new Promise<void>((resolve) => {
        const observer = new MutationObserver(() => {
          if (!document.querySelector('.searching progress')) return;
          observer.disconnect();
          const stop = document.querySelector<HTMLElement>('.workbench-controls .stop')!;
          setTimeout(() => resolve(stop.click()));
        });
        observer.observe(document.body, { childList: true, subtree: true });
      }),
  );
  await workbench.press('Check');
  await stopping;
  await expect(workbench.results).toContainText('The search for the line stopped.');
  let restarts = 0;
  page.on('worker', () => restarts++);

  await workbench.press('Check');
  await expect(workbench.results.locator('.guess').last()).toHaveText(/^[A-Z]$/);
  await expect(workbench.results).toContainText('Not in the word.');
  const lesson = workbench.results.getByRole('link', { name: 'Read its lesson' });
  await expect(lesson).toHaveAttribute('href', '/some-repo/lessons/validate-guess/');

  const marked = workbench.root.locator('.marked-fault');
  const steps = workbench.results.locator('.fault-help > li');
  await expect(marked).toContainText("guess = input('Guess a letter: ')");
  await expect(steps).toHaveText([/The fault is at line \d+\./]);
  await workbench.button('Explain the mistake').dblclick();
  await expect(steps).toHaveCount(2);
  await workbench.press('Show the change');
  await expect(steps.nth(2)).toBeFocused();
  await expect(steps.locator('.added mark')).toHaveText('.lower()');
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await workbench.press('Step through it');
  await expect(workbench.root.locator('.marked-step')).toContainText('guess = input(');
  await workbench.press('Next line');
  await expect(workbench.results.locator('mark')).toHaveText(/^'[A-Z]'$/);
  const output = workbench.results.getByRole('group', { name: 'Output so far' });
  await expect(output).not.toContainText('Not in the word.');
  await workbench.results.getByRole('slider').press('End');
  await expect(output).toContainText('Not in the word.');
  await workbench.press('Close');

  await page.setViewportSize({ width: 1366, height: 650 });
  await steps.last().scrollIntoViewIfNeeded();
  // The cursor is waiting at the end of the marked line.
  await workbench.editor.pressSequentially('.lower()');
  await expect(workbench.root.getByText('Old report.')).toBeInViewport();
  await expect(steps.locator('.added')).toBeInViewport({ ratio: 1 });
  await workbench.press('Check');
  await expect(workbench.results).toContainText('Every check passed.');
  await expect(workbench.root.getByText('Old report.')).toBeHidden();
  expect(restarts).toBe(0);
});

test('progress moves to a wiped browser, and a damaged file changes nothing', async ({ page }) => {
  await page.route('**/python/**', () => undefined);
  await (await openExercise(page, 'choose-word')).write('from the lessons');
  await (await openExercise(page, 'two-players')).write('from lesson nine');
  await page.goto('my-game/');
  const workbench = workbenchOn(page);
  await expect(workbench.editor).toHaveText('from the lessons');
  await choose(page, 'Open files', 'hangman.py', 'from my computer');
  await expect(workbench.editor).toHaveText('from my computer');
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export progress' }).click();
  const exported = readFileSync(await (await downloading).path(), 'utf8');

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await workbench.write('written since');
  await choose(page, 'Import progress', 'progress.json', exported.slice(0, -30));
  await expect(page.getByText('damaged or incomplete')).toBeVisible();
  await expect(workbench.editor).toHaveText('written since');

  await choose(page, 'Import progress', 'progress.json', exported);
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText('hangman.py in My game');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(page.getByText('Nothing was imported.')).toBeVisible();
  await expect(workbench.editor).toHaveText('written since');

  await choose(page, 'Import progress', 'progress.json', exported);
  await page.getByRole('button', { name: 'Replace it' }).click();
  await expect(page.getByText('Imported 3 files')).toBeVisible();
  await expect(workbench.editor).toHaveText('from my computer');
  await workbench.choose('Earlier versions');
  await expect(page.getByRole('group', { name: 'The chosen version' })).toHaveText('written since');
  await workbench.press('Close');
  await workbench.choose('Copy from the lessons');
  await expect(workbench.editor).toHaveText('from the lessons');

  await workbench.write('mended here');
  await workbench.choose('Use in the lessons');
  await expect((await openExercise(page, 'end-game')).editor).toHaveText('mended here');
  await expect((await openExercise(page, 'two-players')).editor).toHaveText('from lesson nine');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('a row of keys types signs, and a tap completes one of the file’s own names', async ({
    page,
  }) => {
    await page.route('**/python/**', () => undefined);
    await page.goto('my-game/');
    const workbench = workbenchOn(page);
    await workbench.write('guessed_letters = 1  # guessing\nguess = 2\n');
    await page.keyboard.type('if gu');
    await expect(workbench.root.getByRole('option')).toHaveText(['guess', 'guessed_letters']);
    await expectAccessible(page);
    await page.getByRole('option', { name: 'guessed_letters' }).tap();
    await workbench.button('Colon').tap();
    await page.keyboard.type('\nguess');
    // Enter starts a line, though a longer name is on offer.
    await expect(workbench.root.getByRole('option')).toHaveText(['guessed_letters']);
    await page.keyboard.type('\n');
    await workbench.button('Underscore').tap();
    await expect(workbench.editor).toBeFocused();
    expect((await workbench.download()).source).toContain('if guessed_letters:\n    guess\n    _');
    await expectNoSidewaysScroll(page);
  });
});
