import { expectBars, pause, stopGestureClock } from './support/games.ts';
import { button } from './support/pages.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support/test.ts';
import { lessonFile, openExercise } from './support/workbench.ts';

const GAME = lessonFile('end-game', 'solution')
  .replace(/^words = .*/m, "words = ['kiwi', 'wiki']")
  .replace('Good guess!', '<b>Bravo</b>')
  .replace(/hangman\(\)\s*$/, "hangman()\n    print('Bye,', input('Your name? '))\n");

test('a finished Hangman is played on the real board, and can be handed in', async ({ page }) => {
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));
  await stopGestureClock(page);
  const workbench = await openExercise(page, 'end-game');
  await workbench.write(GAME);
  expect(requested.join()).not.toContain('FinishLine');
  await workbench.press('Check');
  const finish = page.locator('.finish-line');
  const says = finish.getByRole('status');
  await workbench.press('Play your game');
  await expect(finish.locator('.word')).toHaveText('----');

  await finish.getByRole('button', { name: 'i', exact: true }).click();
  await expect(says).toContainText('<b>Bravo</b>\n-i-i');
  await expectAccessible(page);
  // The letter after the last one is too late, and so is its Enter.
  await page.keyboard.type('zkwq');
  await expect(finish.getByLabel('Your name?')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(finish.locator('.tally')).toHaveText('5 attempts left');
  await finish.getByLabel('Your name?').fill('Ada');
  await page.keyboard.press('Enter');
  await expect(says).toContainText('Bye, Ada');

  await pause(page);
  await page.keyboard.press('Enter');
  await expect(finish.locator('.word')).toHaveText('----');
  await page.keyboard.type('abcdef');
  await expect(finish.locator('.given-away')).toHaveCount(4);
  await expectBars(page, [5, 0], '.finish-line');

  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download my game').click(),
  ]);
  expect(file.suggestedFilename()).toBe('hangman.py');
  await expect(finish.getByRole('link', { name: 'Build Secret Word Reveal' })).toHaveAttribute(
    'href',
    /lessons\/secret-word-reveal\/$/,
  );
  await page.setViewportSize({ width: 320, height: 640 });
  await expectNoSidewaysScroll(page);

  await button(page, 'Close').click();
  await button(page, 'Code').click();
  await workbench.write(`${GAME}\n# changed`);
  await expect(button(page, 'Play your game')).toHaveCount(0);
});
