import type { Locator, Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { startMatch } from '../../src/engine/match.ts';
import { writeShareFragment } from '../../src/words/share-link.ts';
import { chooseNewGame, pause, reply, stopGestureClock } from './support/games.ts';
import { button, open } from './support/pages.ts';
import { BASE_PATH } from './support/site.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const PAIR = ['glue', 'ruler'];
const [FIRST, SECOND] = startMatch(PAIR, 1).turns.map((turn) => turn.word);
const gameOn = (game: string, words: string[]) =>
  `play/${game}/?seed=1#${writeShareFragment({ theme: 'things', words })}`;
const guessed = (page: Page) => page.locator('.tally p');
const results = (page: Page) => page.locator('.scores tbody tr');

test.beforeEach(({ page }) => stopGestureClock(page));

test('School Supplies charges only for what is entered, and keeps a finished match', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 600 });
  await open(page, gameOn('supplies', PAIR));
  const field = page.getByLabel('3 word guesses left');
  await page.keyboard.type('glue\n');
  await expect(reply(page)).toContainText('Guess a single letter first.');
  await expect(field).toHaveValue('glue');
  await expect(page.locator('.key.hit, .key.miss')).toHaveCount(0);

  await page.keyboard.type(`e\nr\n${FIRST.slice(0, 2)}`);
  await page.locator('h1').click();
  await page.keyboard.type(`${FIRST.slice(2)}.`);
  await expect(field).toHaveValue(`${FIRST}.`);
  await page.keyboard.type('\n\n');
  await expect(reply(page)).toContainText('in 2 letter guesses and 1 word guess.');

  await pause(page);
  await page.keyboard.type(`\ne\n${SECOND}\n\n`);
  await pause(page);
  await page.keyboard.type('\n ');
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await expect(page.locator('.turn-heading b')).toHaveText('Player 2 wins!');
  await expect(results(page)).toHaveCount(2);

  await button(page, 'Play again').dblclick();
  await expect(page.locator('.key.hit, .key.miss')).toHaveCount(0);
  await button(page, 'Undo').click();
  await expect(results(page)).toHaveCount(2);
});

test('Enter after each letter guesses nothing and skips no result, however slowly', async ({
  page,
}) => {
  await open(page, gameOn('hangman', ['ox']));
  await page.keyboard.type('ox\n');
  await expect(reply(page)).toContainText('Congratulations');
  await page.keyboard.type('\n\no\n');
  await expect(guessed(page)).toHaveText('Guessed: o');
  await button(page, 'b').focus();
  await page.keyboard.type('z\nx');
  await pause(page);
  await page.keyboard.press('Enter');
  await expect(guessed(page)).toHaveText('Guessed: o x z');
  await page.keyboard.type('\nq');
  await expect(guessed(page)).toHaveText('Guessed: q');
});

test('New game can be undone, even after a reload, and no key presses it again', async ({
  page,
}) => {
  await open(page, gameOn('hangman', ['ox']));
  await page.keyboard.type('ox');
  await chooseNewGame(page);
  await page.keyboard.type('q\n \n');
  await expect(guessed(page)).toHaveText('Guessed: q');
  await chooseNewGame(page);
  await page.reload();
  await page.getByText('Menu', { exact: true }).click();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await button(page, 'Undo').click();
  await expect(results(page)).toHaveCount(1);
});

test('a board that is out of sight takes no typing', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 400 });
  await open(page, './');
  await button(page, 'z').click();
  await page.locator('.site-footer').scrollIntoViewIfNeeded();
  await page.keyboard.type('qj');
  await page.locator('.word').scrollIntoViewIfNeeded();
  await page.keyboard.type('x');
  await expect(guessed(page)).toHaveText('Guessed: x z');
});

for (const hasTouch of [false, true]) {
  test.describe(hasTouch ? 'a double tap' : 'a double click', () => {
    test.use({ hasTouch, viewport: { width: 360, height: 740 } });

    async function pressTwice(control: Locator) {
      const page = control.page();
      await pause(page);
      if (!hasTouch) return control.dblclick();
      await control.tap({ trial: true });
      const { x, y, width, height } = (await control.boundingBox())!;
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      await page.touchscreen.tap(x + width / 2, y + height / 2);
    }

    test('never presses what takes the first one’s place', async ({ page }) => {
      // The keys j and q lie under the buttons that follow a word.
      await open(page, gameOn('reveal', ['jqj']));
      await pressTwice(button(page, 'Start'));
      await expect(guessed(page)).toHaveText('Guessed: none yet');

      await open(page, gameOn('hangman', ['jq']));
      for (const [first, last] of ['jq', 'qj']) {
        await page.keyboard.type(first);
        await pressTwice(button(page, last));
        await expect(reply(page)).toContainText('Congratulations');
        await pressTwice(button(page, 'Next word'));
        await expect(guessed(page)).toHaveText('Guessed: none yet');
      }

      await open(page, gameOn('supplies', PAIR));
      await page.keyboard.type('e\ntape');
      await pressTwice(button(page, 'Guess'));
      await expect(reply(page)).toContainText('Wrong word guess. 2 word guesses left.');
      await page.keyboard.type(`a\n${FIRST}`);
      await pressTwice(button(page, 'Guess'));
      await pressTwice(button(page, "Start Player 2's turn"));
      await expect(page.locator('.board.playing .key:not(.hit, .miss)')).toHaveCount(26);

      await open(page, 'lessons/check-guess/');
      for (const letter of 'ban') await button(page, letter).click();
      await pressTwice(button(page, 'Start again'));
      await expect(guessed(page)).toHaveText('Guessed: none yet');
    });
  });
}

test('what the browser has stored opens whole', async ({ page }) => {
  const fixture = (name: string) => readFileSync(`test/fixtures/saved-games/${name}`, 'utf8');
  const stored = Object.entries<string>(JSON.parse(fixture('keys-v1.json'))).map(([key, value]) => [
    `hangman-notebook:${BASE_PATH}:${key}`,
    value.endsWith('.json') ? fixture(value) : value,
  ]);
  await page.addInitScript(
    (items) => items.forEach(([key, text]) => localStorage.setItem(key, text)),
    stored,
  );

  await open(page, 'play/hangman/');
  await page.keyboard.type('q');
  await expect(guessed(page)).toHaveText('Guessed: e x');
  await expect(results(page)).toHaveText([/^1kiwi5\dno$/]);
  await button(page, 'Today’s word').click();
  await expect(results(page)).toHaveText([/^1kiwi5\dyes$/]);
  await open(page, 'play/supplies/');
  await expect(page.locator('.clue')).toHaveText('r ×2');
  await button(page, 'Undo').click();
  await expect(reply(page)).toContainText('The computer guessed the word “ruler”');
});
