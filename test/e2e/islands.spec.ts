import type { Page } from '@playwright/test';
import { expectBars, reply } from './support/games.ts';
import { button, open } from './support/pages.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const island = (page: Page) => page.locator('.try-it');
const status = (page: Page) => island(page).getByRole('status');

/** The first lesson then deals apple, and the ninth orange. */
const fixLuck = (page: Page) => page.addInitScript(() => (Math.random = () => 0));

test('1: the flow chart lights the steps that ran', async ({ page }) => {
  await fixLuck(page);
  await open(page, 'lessons/the-plan/');
  const lit = page.locator('.flow .lit b');
  await expect(lit).toHaveText([/Choose a word/, /Display blanks/, /Guess a letter/]);
  await button(page, 'p').click();
  await expect(lit).toHaveText([/Guess a letter/, /Check the guess/, /Repeat/]);
  await expect(reply(page)).toContainText('blank, p, p, blank, blank; 6 attempts left');
  await expectAccessible(page);
  await page.keyboard.type('p');
  await expect(lit).toHaveText([/Guess a letter/]);
  await page.keyboard.type('ale');
  await expect(page.locator('.flow .lit').last()).toHaveText('6. End gameYou won');
});

test('2: draws are tallied, and a bad list is refused', async ({ page }) => {
  await open(page, 'lessons/choose-word/');
  const list = page.getByLabel('The words, with commas between');
  await list.fill('Banana');
  for (const name of ['Draw 1', 'Draw 100', 'Draw 1,000']) await button(page, name).click();
  await expect(status(page)).toContainText("('banana', ['b', 'a', 'n'])");
  await expect(page.locator('.bars td')).toHaveText(['1101 (100%)']);
  await list.fill('fig, ice cream');
  await expect(status(page)).toContainText('“ice cream” cannot be guessed');
  await list.fill('');
  await expect(button(page, 'Draw 1')).toBeDisabled();
});

test('3: the string grows one place at a time', async ({ page }) => {
  await open(page, 'lessons/display-word/');
  await page.getByRole('checkbox', { name: 'n' }).check();
  for (const shown of ['-', '-a', '-an', '-ana', '-anan', '-anana']) {
    await button(page, 'Next place').click();
    await expect(status(page)).toContainText(`shown is '${shown}'`);
  }
  await page.getByRole('checkbox', { name: 'a', exact: true }).uncheck();
  await expect(status(page)).toContainText("shown is '--n-n-'");
});

test('4: each bad guess stops at its own gate', async ({ page }) => {
  await open(page, 'lessons/validate-guess/');
  for (const [typed, expected] of [
    ['pl', 'gate 1. Type exactly one letter. With no gates, it would count as a hit.'],
    ['', 'gate 1. Type exactly one letter. With no gates, it would count as a hit.'],
    ['🙂', 'gate 2. That is not a letter. With no gates, it would count as a miss.'],
    ['e ', 'gate 1. Type exactly one letter. With no gates, it would count as a miss.'],
    [' ', 'gate 2. That is not a letter. With no gates, it would count as a miss.'],
    ['P', 'gate 3. You already guessed that letter!'],
    ['E', 'Through all three. Yes, “e” is in the word.'],
  ]) {
    await page.getByLabel('Type anything').fill(typed);
    await expect(status(page)).toContainText(expected);
  }
});

test('5: a guess marks the variables that it changed', async ({ page }) => {
  await open(page, 'lessons/check-guess/');
  const changed = page.locator('.variables .marked samp');
  await button(page, 'a').click();
  await expect(changed).toHaveText(['guessed_letters', "['a']", 'correct_letters', "['a']"]);
  await button(page, 'z').click();
  await expect(changed).toHaveText(['guessed_letters', "['a', 'z']", 'attempts', '5']);
  await expectAccessible(page);
  await button(page, 'z, miss').click();
  await expect(changed).toHaveCount(0);
});

test('6: the scrubber reaches both ways out', async ({ page }) => {
  await open(page, 'lessons/game-loop/');
  const row = page.locator('.turns .marked td');
  await page.getByRole('slider').press('End');
  await expect(row).toHaveText(['6', 'l hit', 'apple', '4 of 4', '5']);
  await expect(status(page)).toContainText('break leaves the loop');
  await button(page, 'A loss').click();
  await expect(row.first()).toHaveText('0');
  await page.getByRole('slider').press('End');
  await expect(row).toHaveText(['7', 'u miss', '-pp--', '1 of 4', '0']);
  await expect(status(page)).toContainText('the while line ends the loop');
});

test('7: a scripted game is compared with the prediction', async ({ page }) => {
  await open(page, 'lessons/end-game/');
  await page.getByRole('radio', { name: 'A loss' }).check();
  await button(page, 'Run the game').click();
  await expect(status(page)).toHaveText(
    'Not as you predicted. Congratulations, you found “kiwi”! 1 attempt left, and 1 guess was refused.',
  );
  await page.getByLabel('Guesses, with spaces between').fill('a b c d e f');
  await button(page, 'Run the game').click();
  await expect(status(page)).toContainText('As you predicted. You lost.');
  await expect(page.locator('.checklist .good')).toHaveText([
    /one attempt left/,
    /A loss/,
    /repeated/,
  ]);
});

test('8: the pool and the best score follow the sliders', async ({ page }) => {
  await open(page, 'lessons/secret-word-reveal/');
  await expect(status(page)).toContainText(/333 words.*best score is 13\./);
  await page.getByRole('slider', { name: 'Word length' }).fill('6');
  await page.getByRole('slider', { name: 'Misses allowed' }).fill('10');
  await expect(status(page)).toContainText(/1,115 words.*best score is 20\./);
});

test('9: a turn gives counts, then passes to the other player', async ({ page }) => {
  await fixLuck(page);
  await open(page, 'lessons/two-players/');
  await button(page, 'a').click();
  await expect(page.locator('.clue')).toHaveText('a ×1');
  await page.keyboard.type('1 2\n');
  await expect(reply(page)).toContainText('That try was free.');
  await page.keyboard.type('Orange\n');
  await expect(reply(page)).toContainText('Congratulations, Player 1 guessed the word');
  await button(page, "Start Player 2's turn").click();
  await expect(page.locator('.turn-heading')).toContainText("Player 2's turn");
});

test('10: the chart and its spec follow the rows', async ({ page }) => {
  await open(page, 'lessons/plot-scores/');
  await page.getByLabel('Round 1, Player 2').fill('20');
  await button(page, 'Add a row').click();
  await expectBars(page, [7, 20, 9, 5, 10], '.try-it');
  await expect(island(page).locator('pre')).toContainText(
    '{ "round": 1, "player": "Player 2", "score": 20 }',
  );
  await page.getByLabel('Round 1, Player 1').fill('lots');
  await expect(status(page)).toContainText('Type a whole number from 0 to 99.');
  await expectBars(page, [20, 9, 5, 10], '.try-it');

  const spec = page.getByLabel('The spec, which you can edit');
  const first = await spec.inputValue();
  await spec.fill(first.replace('"bar"', '"barr"'));
  await expect(island(page)).toContainText('The mark must be one of');
  await spec.fill(first.replace('{', '{ "data": { "url": "https://example.com/a.csv" },'));
  await expect(island(page)).toContainText('cannot load anything from an address');
  await expectAccessible(page);
  await spec.fill(first.replace('"bar"', '"point"'));
  await expect(island(page).locator('.role-mark.mark-symbol path')).toHaveCount(4);
  await button(page, 'Reset the spec').click();
  await expectBars(page, [20, 9, 5, 10], '.try-it');
});

test('the islands of the two whole games follow the reader', async ({ page }) => {
  await open(page, 'lessons/reveal-game/');
  for (const letter of 'tae') await button(page, letter).click();
  await expect(island(page)).toContainText('_ _ a _ e Guessed: a e t Misses left: 4');

  await open(page, 'lessons/reveal-again/');
  await expect(status(page)).toContainText('Some letters show before the first guess');
  await island(page).getByText('Inside play_game').click();
  await expect(status(page)).toContainText('guessed is []');

  await open(page, 'lessons/count-clues/');
  await island(page).getByRole('textbox').fill('A, p');
  await expect(status(page)).toContainText('identify 5 of the 5');

  await open(page, 'lessons/guess-the-word/');
  await island(page).getByRole('textbox').focus();
  await page.keyboard.type('a\ny\nb\nYES\n');
  await expect(island(page).locator('.marked')).toContainText('3. Guess the word:');
  await page.keyboard.type('fig\nc\nyes\nplum\nd\nyes\npear\n');
  await expect(status(page)).toHaveText(/out of word guesses.*total of 26\.\s*$/s);

  await fixLuck(page);
  await open(page, 'lessons/whole-match/');
  for (const way of ['choice', 'sample']) await button(page, `Pick with random.${way}`).click();
  await expect(status(page)).toHaveText(/choice.* 1 of 1 .*sample.* 0 of 1 /);

  await open(page, 'lessons/draw-the-bars/');
  await expect(status(page)).toContainText('overlap');
  await page.getByRole('slider', { name: 'Shift' }).fill('2');
  await page.getByRole('slider', { name: 'Width' }).fill('4');
  await expect(status(page)).toContainText('each round is a clear pair');
  await expect(island(page).locator('pre')).toContainText('plt.bar([0.8, 1.8, 2.8], [7, 9, 12],');
});

test('11: the candidates shrink, and the dodging word slips away', async ({ page }) => {
  await page.route('**/lowerwords.txt', (route) => route.fulfill({ body: 'bat\ncat\ndog\nhat\n' }));
  await open(page, 'lessons/solver/');
  await expect(page.locator('.candidates')).toHaveText('4 words fit: bat, cat, dog, hat');
  await page.getByRole('radio', { name: 'Dodges' }).check();
  await button(page, 'a').click();
  await expect(page.locator('.candidates')).toHaveText('3 words fit: bat, cat, hat');
  await page.keyboard.type('bc');
  await expect(page.locator('.candidates')).toHaveText('1 word fits: hat');
  await expect(reply(page)).toContainText('4 attempts left');
  await expect(page.getByRole('row', { name: /^All/ }).locator('td')).toHaveText(['8.1%', '88.7%']);
});
