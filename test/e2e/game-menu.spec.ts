import { today } from '../../src/components/games/daily.tsx';
import { dealDaily } from '../../src/engine/daily.ts';
import { writeShareFragment } from '../../src/words/share-link.ts';
import { BUILT_IN } from '../engine/support.ts';
import { chooseNewGame, missesAt, pause, reply, stopGestureClock } from './support/games.ts';
import { button, open, whenAwake } from './support/pages.ts';
import { expect, test } from './support/test.ts';

const LINK = writeShareFragment({ theme: 'Pets', words: ['cat', 'act'] });

test.beforeEach(({ page }) => stopGestureClock(page));

test('New game keeps every day’s score, and does not deal today’s word again', async ({ page }) => {
  const days = [28, 29, 30].map((day) => new Date(2027, 0, day, 12));
  const words = days.map((day) => dealDaily(today(day), BUILT_IN, 6).word);
  for (const [index, day] of days.entries()) {
    await page.clock.setFixedTime(day);
    await open(page, 'play/hangman/?today');
    await expect(page.locator('.board.playing')).toBeVisible();
    await page.keyboard.type(index < 2 ? words[index] : missesAt(words[index], 6));
  }
  await chooseNewGame(page);
  await expect(page.locator('.tally')).toContainText('6 attempts left');
  await pause(page);
  await button(page, 'Today’s word').click();
  await expect(reply(page)).toContainText(`You lost. The word was “${words[2]}”`);
  await expect(page.locator('.chart td:nth-child(2)')).toHaveText(words);
});

for (const [game, moves] of [
  ['hangman', 'cat'],
  ['reveal', 'cat'],
  ['supplies', 'a\ncat\nc\nact\n'],
]) {
  test(`in ${game}, a finished score can be had back after any use of the menu`, async ({
    page,
  }) => {
    await open(page, `play/${game}/#${LINK}`);
    if (game === 'reveal') await button(page, 'Start').click();
    await page.keyboard.type(moves);
    const score = page.locator('.chart tbody td:nth-child(3)');
    await expect(score).toHaveCount(1);
    const before = await score.allTextContents();

    await chooseNewGame(page);
    await pause(page);
    await chooseNewGame(page);
    await page.getByText('Menu', { exact: true }).click();
    await page.getByLabel('Type to guess').uncheck();
    await page.reload();
    await button(page, 'Undo').click();
    await expect(score).toHaveText(before);
  });
}

test('the computer takes no turn and no points from a person, and stays on', async ({ page }) => {
  const second = page.locator('.scoreboard .player-2');
  await open(page, `play/supplies/#${LINK}`);
  await page.keyboard.type('a\ncat\nc\nact\n');
  await pause(page);
  await button(page, "Start Player 2's turn").click();
  await page.keyboard.type('z\n');

  await button(page, 'Play against the computer').click();
  await page.reload();
  await whenAwake(page);
  await expect(page.getByText('From the next match, Player 2 is the computer')).toBeVisible();
  await expect(page.locator('.turn-heading')).toContainText("Player 2's turn");
  await page.keyboard.type('cat\nc\nact\n');
  await expect(reply(page)).toContainText('Congratulations, Player 2');
  await expect(second).not.toContainText('computer');

  await pause(page);
  await button(page, 'Play again').click();
  await expect(second).toContainText('computer');
  await expect(page.getByText('From the next match')).toHaveCount(0);
  await page.keyboard.type('z\n');
  await chooseNewGame(page);
  await expect(page.locator('.ruled-out')).toHaveText('');
  await expect(second).toContainText('computer');
});

test('Secret Word Reveal keeps the player’s choices for a new game', async ({ page }) => {
  await open(page, 'play/reveal/');
  await page.getByRole('group', { name: 'Misses allowed' }).getByText('9').click();
  await button(page, 'Start').click();
  await chooseNewGame(page);
  await expect(page.getByRole('radio', { name: '9' })).toBeChecked();
});

test('a word before any letter is told how to earn a try', async ({ page }) => {
  await open(page, 'play/supplies/');
  await page.keyboard.type('pencil\n');
  await expect(reply(page)).toContainText('Each letter earns one try at the word.');
  await expect(page.getByLabel('A letter (3 word guesses left)')).toBeVisible();
});
