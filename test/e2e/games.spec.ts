import { dealDaily } from '../../src/engine/daily.ts';
import { dealHangman, hangmanScore } from '../../src/engine/hangman.ts';
import { startMatch } from '../../src/engine/match.ts';
import { dealReveal, revealScore } from '../../src/engine/reveal.ts';
import { solveRound } from '../../src/engine/review.ts';
import { addRound, startSitting } from '../../src/engine/sitting.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';
import { today } from '../../src/components/games/daily.tsx';
import { BUILT_IN } from '../engine/support.ts';
import { expectBars, missesAt, pause, reply, stopGestureClock } from './support/games.ts';
import { button, open, tabToAndPress, whenAwake } from './support/pages.ts';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  forgiveFailedDownloads,
  test,
} from './support/test.ts';

const SUPPLIES = startMatch(DEFAULT_SETTINGS.supplies.bank, 4).turns.map((turn) => turn.word);

test.beforeEach(({ page }) => stopGestureClock(page));

test('Hangman is played by keyboard alone, across a reload, to its chart', async ({ page }) => {
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));
  await open(page, 'play/hangman/?seed=1');
  await expect(reply(page)).toContainText('Welcome to Hangman!');

  await page.keyboard.type('Ga');
  const spoken = 'blank, blank, g, blank, blank, blank; 5 attempts left';
  await expect(reply(page)).toHaveText(`No, “a” is not in the word. ${spoken}`);
  await expect(
    page.locator('main').locator('[role=status], [role=alert], [aria-live]'),
  ).toHaveCount(1);
  await page.keyboard.type('a');
  await expect(reply(page)).toHaveText(`You already guessed that letter! ${spoken}`);
  await page.keyboard.type('7');
  await expect(reply(page)).toHaveText(`That is not a letter. ${spoken}`);
  expect(await page.content()).not.toContain('mighty');
  await expectAccessible(page);

  await page.reload();
  await expect(reply(page)).toContainText(spoken);
  expect(requested.join()).not.toMatch(/draw-chart|python|review-worker/);
  await page.keyboard.type('mihty');
  await expect(reply(page)).toHaveText('Congratulations, you found “mighty”! This word scores 5.');

  let sitting = startSitting(1);
  for (let dealt = 0; dealt < 3; dealt += 1)
    sitting = addRound(sitting, dealHangman(sitting, BUILT_IN, 6));
  const [, second, third] = sitting.rounds.map((round) => round.word);
  await expect(button(page, 'Next word')).toBeFocused();
  await pause(page);
  await page.keyboard.press('Enter');
  await page.keyboard.type(missesAt(second, 6));
  await expect(reply(page)).toHaveText(`You lost. The word was “${second}”. This word scores 0.`);
  await pause(page);
  await page.keyboard.press('Enter');
  await tabToAndPress(page, 'Hint');
  await expect(reply(page)).toContainText(/^[\d,]+ words still fit\. Try “.”/);
  await page.keyboard.type(missesAt(third, 4) + third);
  const solver = sitting.rounds.map((round) => hangmanScore(solveRound(round, BUILT_IN)));
  await expectBars(page, [5, solver[0], 0, solver[1], 2, solver[2]]);
  await expect(page.locator('.chart .mark-text').getByText('?')).toHaveCount(1);
  await expectAccessible(page);

  await page.getByText('Menu', { exact: true }).press('Enter');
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

  await pause(page);
  await tabToAndPress(page, 'Play again');
  await tabToAndPress(page, 'Start');
  await page.keyboard.type(missesAt(second.word, 7));
  await expect(reply(page)).toContainText(`The word was “${second.word}”`);
  const solver = [first, second].map((round) => revealScore(solveRound(round, BUILT_IN)));
  await expectBars(page, [15, solver[0], 0, solver[1]]);
});

test('School Supplies is played by keyboard alone for six rounds, as its chart grows', async ({
  page,
}) => {
  await open(page, 'play/supplies/?seed=4');
  expect(await page.content()).not.toContain(SUPPLIES[0]);
  await page.keyboard.type('7\n');
  await expect(reply(page)).toHaveText('Invalid input. Please guess a single letter.');

  const guessWord = (letters: string, word: string) =>
    page.keyboard.type(`${[...letters, word].join('\n')}\n`);

  const scores = [3, 26, 1, 2, 5, 4, 2, 2, 6, 1, 3, 7];
  for (const [turn, score] of scores.entries()) {
    await expect(page.locator('.turn-heading')).toContainText(`Player ${(turn % 2) + 1}'s turn`);
    if (score === 26) {
      await guessWord('x', 'wrong');
      await page.reload();
      await whenAwake(page);
      await expect(page.getByLabel('A letter (2 word guesses left)')).toBeVisible();
      await expect(page.getByText('Not in the word: x. Wrong words: wrong.')).toBeVisible();
      await expectAccessible(page);
      await guessWord('y', 'worse');
      await guessWord('z', 'worst');
      await expect(reply(page)).toContainText(`The word was “${SUPPLIES[turn]}”`);
    } else {
      await guessWord('abcdefg'.slice(0, score), SUPPLIES[turn]);
      await expect(reply(page)).toContainText(`Player ${(turn % 2) + 1} scores ${score},`);
    }
    await expectBars(page, scores.slice(0, turn + 1));
    await pause(page);
    if (turn < scores.length - 1) await page.keyboard.press('Enter');
  }
  await expect(reply(page)).toContainText(
    'There are no more words left to guess, game over! Player 1: 20. Player 2: 42. Player 1 wins!',
  );
  await expect(page.locator('.chart .mark-text').getByText(/^(✕|26)$/)).toHaveText(['26', '✕']);
  await expectAccessible(page);
});

test('today’s word is the same for everyone, and its result gives nothing away', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const wordOn = (day: number) => dealDaily(today(new Date(2027, 0, day)), BUILT_IN, 6).word;
  await page.clock.setFixedTime(new Date(2027, 0, 30, 23, 59));
  await open(page, 'play/hangman/');
  await page.keyboard.type('q');
  await button(page, 'Today’s word').dblclick();
  await page.keyboard.type(missesAt(wordOn(30), 2) + wordOn(30));
  await button(page, 'Copy my result').click();
  await expect(button(page, 'Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `Hangman, 2027-01-30\n●●●●○○\nI found the word with 4 of 6 attempts left.\n${page.url().replace(/=$/, '')}`,
  );

  await page.clock.setFixedTime(new Date(2027, 0, 31, 0, 1));
  await page.reload();
  await expect(page.locator('.board.playing')).toBeVisible();
  await page.keyboard.type(wordOn(31));
  await expect(page.locator('.chart td:nth-child(2)')).toHaveText([wordOn(30), wordOn(31)]);
  await button(page, 'Back to any word').click();
  await expect(page.locator('.tally p')).toHaveText('Guessed: q');
});

test.describe('by touch', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test('one person finishes School Supplies against the computer, on keys that stay put', async ({
    page,
  }) => {
    await open(page, 'play/supplies/?seed=4');
    await button(page, 'Play against the computer').tap();
    const keysTop = () => page.locator('.keys').evaluate((keys: HTMLElement) => keys.offsetTop);
    const top = await keysTop();
    for (const letter of 'aeioulrstncp') await button(page, letter).tap();
    expect(await keysTop()).toBe(top);

    for (let turn = 0; turn < SUPPLIES.length; turn += 2) {
      await pause(page);
      await button(page, 'z').tap();
      await page.getByLabel('A letter or the word').fill(SUPPLIES[turn]);
      await button(page, 'Guess').tap();
      await pause(page);
      await button(page, "Start the computer's turn").tap();
      await expect(reply(page)).toContainText(
        `The computer guessed the word “${SUPPLIES[turn + 1]}”`,
      );
      await pause(page);
      // A second tap so soon in the same place would be a double tap.
      if (turn < 10) await button(page, "Start Player 1's turn").click();
    }
    await expect(page.locator('.turn-heading b')).toHaveText('Player 1 wins!');

    const bars = page.locator('.chart [aria-roledescription="bar"]');
    await expect(bars).toHaveCount(SUPPLIES.length);
    await bars.first().tap();
    await expect(page.locator('.vg-tooltip:visible')).toContainText(SUPPLIES[0]);
    await expect(page.locator('.vg-tooltip .key').first()).toHaveCSS('border-top-width', '0px');
    await page.getByText('The numbers').tap();
    await expect(page.locator('.vg-tooltip')).toBeHidden();
    await page.locator('.chart table').scrollIntoViewIfNeeded();
    await expect(page.getByRole('columnheader', { name: 'Result' })).toBeInViewport({ ratio: 1 });
    await expectNoSidewaysScroll(page);

    await page.setViewportSize({ width: 768, height: 1024 });
    await button(page, 'Play again').tap();
    const key = (await button(page, 'a').boundingBox())!;
    expect(Math.min(key.width, key.height)).toBeGreaterThanOrEqual(44);
  });
});

test('a chart that failed to load tries again', async ({ page, problems }) => {
  await page.route('**/draw-chart*', (route) => route.abort(), { times: 1 });
  await open(page, 'play/supplies/?seed=4');
  await page.keyboard.type(`a\n${SUPPLIES[0]}\n`);
  await button(page, 'Try again').click();
  await expectBars(page, [1]);
  await expect(page.getByText('could not be loaded')).toHaveCount(0);
  forgiveFailedDownloads(problems);
});

test('on a phone the word and the whole keyboard fit together', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, 'play/hangman/?seed=1');
  await button(page, 'm').click();
  await expect(page.locator('.word')).toHaveText('m-----');
  await expect(page.locator('.word')).toBeInViewport({ ratio: 1 });
  await expect(page.locator('.keys')).toBeInViewport({ ratio: 1 });
  await open(page, './');
  await expect(page.getByRole('link', { name: 'Start the lessons' })).toBeInViewport({ ratio: 1 });
});

test('shortcuts are not guesses, and typing to guess stays turned off', async ({ page }) => {
  await open(page, './');
  await page.keyboard.press('Control+c');
  await page.keyboard.press('Alt+q');
  await page.getByText('Menu', { exact: true }).click();
  await page.getByLabel('Type to guess').uncheck();
  await open(page, 'play/hangman/');
  await page.keyboard.type('x');
  await button(page, 'a').press('w');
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
