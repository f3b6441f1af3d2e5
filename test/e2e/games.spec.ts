import { dealHangman } from '../../src/engine/hangman.ts';
import { startMatch } from '../../src/engine/match.ts';
import { dealReveal } from '../../src/engine/reveal.ts';
import { addRound, startSitting } from '../../src/engine/sitting.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';
import { BUILT_IN } from '../engine/support.ts';
import { expectBars, missesAt, reply } from './support/games.ts';
import { button, open, tabToAndPress, whenAwake } from './support/pages.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const SUPPLIES = startMatch(DEFAULT_SETTINGS.supplies.bank, 4).turns.map((turn) => turn.word);

test('Hangman is played by keyboard alone, across a reload, to its chart', async ({ page }) => {
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));
  await open(page, 'play/hangman/?seed=1');
  await expect(reply(page)).toContainText('Welcome to Hangman!');

  await page.keyboard.type('Ga');
  const spoken = 'blank, blank, g, blank, blank, blank; 5 attempts left';
  await expect(reply(page)).toHaveText(`No, “a” is not in the word. ${spoken}`);
  await expect(page.locator('[role=status], [role=alert], [aria-live]')).toHaveCount(1);
  await page.keyboard.type('a');
  await expect(reply(page)).toHaveText(`You already guessed that letter! ${spoken}`);
  await page.keyboard.type('7');
  await expect(reply(page)).toHaveText(`That is not a letter. ${spoken}`);
  expect(await page.content()).not.toContain('mighty');
  await expectAccessible(page);

  await page.reload();
  await expect(reply(page)).toContainText(spoken);
  expect(requested.join()).not.toMatch(/draw-chart|python|review-worker|GameReview/);
  await page.keyboard.type('mihty');
  await expect(reply(page)).toHaveText('Congratulations, you found “mighty”! This word scores 5.');

  let sitting = startSitting(1);
  for (let dealt = 0; dealt < 3; dealt += 1)
    sitting = addRound(sitting, dealHangman(sitting, BUILT_IN, 6));
  const [, second, third] = sitting.rounds.map((round) => round.word);
  await expect(button(page, 'Next word')).toBeFocused();
  await page.keyboard.press('Enter');
  await page.keyboard.type(missesAt(second, 6));
  await expect(reply(page)).toHaveText(`You lost. The word was “${second}”. This word scores 0.`);
  await page.keyboard.press('Enter');
  await page.keyboard.type(missesAt(third, 4) + third);
  await expectBars(page, [5, 0, 2]);
  await expectAccessible(page);

  await tabToAndPress(page, 'New game');
  await expect(page.locator('.chart')).toHaveCount(0);
  await expect(reply(page)).toContainText('6 attempts left');
  expect(requested.join()).not.toMatch(/python|mount-exercise/);
});

test('Secret Word Reveal is played by keyboard alone to its chart', async ({ page }) => {
  const first = dealReveal(startSitting(2), BUILT_IN, { wordLength: 4, missesAllowed: 7 });
  const second = dealReveal(addRound(startSitting(2), first), BUILT_IN, {
    wordLength: 4,
    missesAllowed: 7,
  });
  await open(page, 'play/reveal/?seed=2');
  await expect(button(page, 'Start')).toBeEnabled();
  await page.getByRole('radio', { checked: true }).first().focus();
  for (const key of ['ArrowLeft', 'Tab', 'ArrowRight']) await page.keyboard.press(key);
  await tabToAndPress(page, 'Start');
  await expect(page.locator('.word')).toHaveText('____');

  const misses = missesAt(first.word, 2);
  await page.keyboard.type(misses[1] + misses[0]);
  await page.reload();
  await expect(page.locator('.tally')).toHaveText(
    `5 misses leftGuessed: ${misses[0]} ${misses[1]}`,
  );
  await expect(page.locator('.popped')).toHaveCount(2);
  await expectAccessible(page);
  await page.keyboard.type(first.word);
  await expect(page.locator('.afterwards p')).toHaveText('This game scores 15.');
  await expect(reply(page)).toContainText('This game scores 15.');

  await tabToAndPress(page, 'Play again');
  await tabToAndPress(page, 'Start');
  await page.keyboard.type(missesAt(second.word, 7));
  await expect(reply(page)).toContainText(`The word was “${second.word}”`);
  await expectBars(page, [15, 0]);
});

test('School Supplies is played by keyboard alone for six rounds, as its chart grows', async ({
  page,
}) => {
  await open(page, 'play/supplies/?seed=4');
  expect(await page.content()).not.toContain(SUPPLIES[0]);
  await page.keyboard.type('7');
  await expect(reply(page)).toHaveText('Invalid input. Please guess a single letter.');

  async function guessWord(letters: string, word: string) {
    await page.keyboard.type(letters);
    await tabToAndPress(page, 'Guess the word');
    await expect(page.getByLabel('The word', { exact: true })).toBeFocused();
    await page.keyboard.type(`${word}\n`);
  }

  const scores = [3, 26, 1, 2, 5, 4, 2, 2, 6, 1, 3, 7];
  for (const [turn, score] of scores.entries()) {
    await expect(page.locator('.turn-heading')).toContainText(`Player ${(turn % 2) + 1}'s turn`);
    if (score === 26) {
      await guessWord('x', 'wrong');
      await page.reload();
      await whenAwake(page);
      await expect(page.getByText('2 word guesses left · Wrong: wrong')).toBeVisible();
      await expectAccessible(page);
      await guessWord('y', 'worse');
      await guessWord('z', 'worst');
      await expect(reply(page)).toContainText(`The word was “${SUPPLIES[turn]}”`);
    } else {
      await guessWord('abcdefg'.slice(0, score), SUPPLIES[turn]);
      await expect(reply(page)).toContainText(`Player ${(turn % 2) + 1} scores ${score},`);
    }
    await expectBars(page, scores.slice(0, turn + 1));
    if (turn < scores.length - 1) await page.keyboard.press('Enter');
  }
  await expect(reply(page)).toContainText(
    'There are no more words left to guess, game over! Player 1: 20. Player 2: 42. Player 1 wins!',
  );
  await expect(page.locator('.chart .mark-text').getByText('✕')).toHaveCount(1);
  await expectAccessible(page);
});

test.describe('on a tablet', () => {
  test.use({ viewport: { width: 768, height: 1024 }, hasTouch: true, isMobile: true });

  test('School Supplies is played by touch, on keys of 44 px', async ({ page }) => {
    await open(page, 'play/supplies/?seed=4');
    const key = (await button(page, 'a').boundingBox())!;
    expect(Math.min(key.width, key.height)).toBeGreaterThanOrEqual(44);
    for (const [turn, word] of SUPPLIES.entries()) {
      if (turn > 0) await page.getByRole('button', { name: /^Start Player/ }).tap();
      await button(page, word[0]).tap();
      await expect(page.locator('.clue')).toHaveText(
        `${word[0]} ×${word.split(word[0]).length - 1}`,
      );
      await button(page, 'Guess the word').tap();
      await page.getByLabel('The word', { exact: true }).fill(word);
      await button(page, 'Guess').tap();
    }
    await expect(reply(page)).toContainText('Player 1: 6. Player 2: 6. It is a tie!');
  });
});

test('on a phone the word and the whole keyboard fit together', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, 'play/hangman/?seed=1');
  await button(page, 'm').click();
  await expect(page.locator('.word')).toHaveText('m-----');
  await expect(page.locator('.word')).toBeInViewport({ ratio: 1 });
  await expect(page.locator('.keys')).toBeInViewport({ ratio: 1 });
});

test('shortcuts are not guesses, and typing to guess can be turned off', async ({ page }) => {
  await open(page, './');
  await page.keyboard.press('Control+c');
  await page.keyboard.press('Alt+q');
  await page.getByLabel('Type to guess').uncheck();
  await page.keyboard.type('x');
  await button(page, 'a').focus();
  for (const key of [
    'ArrowLeft',
    'Enter',
    'Home',
    'ArrowRight',
    'Enter',
    'End',
    'ArrowUp',
    'Enter',
  ]) {
    await page.keyboard.press(key);
  }
  await expect(page.locator('.tally p')).toHaveText('Guessed: b y z');
});

test('a second tab follows the same game', async ({ page, context }) => {
  const other = await context.newPage();
  await open(page, 'play/hangman/');
  await open(other, 'play/hangman/');
  await button(other, 'q').click();
  await expect(page.locator('.tally p')).toHaveText('Guessed: q');
});
