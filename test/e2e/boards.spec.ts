import { chooseNewGame, reply } from './support/games.ts';
import { button, open, tabToAndPress } from './support/pages.ts';
import { expect, test } from './support/test.ts';

test('a board in a lesson says nothing until it is played', async ({ page }) => {
  await page.clock.install();
  await open(page, 'lessons/the-plan/');
  await page.clock.runFor(2000);
  await expect(reply(page)).toHaveText('Welcome to Hangman!');
  await button(page, 'z').click();
  await expect(reply(page)).toContainText('5 attempts left');
});

test('Secret Word Reveal reads its word out after its live region has appeared', async ({
  page,
}) => {
  await page.clock.install({ time: 0 });
  await open(page, 'play/reveal/');
  await expect(button(page, 'Start')).toBeEnabled();
  await page.clock.pauseAt(3_600_000);
  await tabToAndPress(page, 'Start');
  await expect(reply(page)).toHaveText('Guess a letter. Each miss pops a balloon.');
  await page.clock.resume();
  await expect(reply(page)).toContainText('blank, blank, blank, blank, blank; 6 misses left');

  await chooseNewGame(page);
  await expect(page.getByRole('radio', { checked: true }).first()).toBeFocused();
});

test('the choices fit a phone, and the chosen one shows in forced colours', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.emulateMedia({ forcedColors: 'active' });
  await open(page, 'play/reveal/');
  await expect(button(page, 'Start')).toBeInViewport({ ratio: 1 });
  const colours = await page
    .getByRole('group', { name: 'Word length' })
    .locator('label')
    .evaluateAll((labels) => labels.map((label) => getComputedStyle(label).backgroundColor));
  expect(colours.map((colour) => colour !== colours[0])).toEqual([
    false,
    false,
    true,
    false,
    false,
    false,
  ]);
});
