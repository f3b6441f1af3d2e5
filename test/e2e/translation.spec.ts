import { startMatch } from '../../src/engine/match.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';
import { writeShareFragment } from '../../src/words/share-link.ts';
import { GOOD_GAME, SYNTAX_ERROR } from '../marking/class-files.ts';
import { chooseNewGame, expectBars, pause, reply, stopGestureClock } from './support/games.ts';
import { markCanvasClass } from './support/marking.ts';
import { button, LESSONS, open } from './support/pages.ts';
import { expect, test } from './support/test.ts';
import {
  expectCodeUntouched,
  expectTranslated,
  translateLikeChrome,
} from './support/translation.ts';
import { lessonFile, openExercise } from './support/workbench.ts';

test.beforeEach(async ({ page }) => {
  await stopGestureClock(page);
  await translateLikeChrome(page);
});

test.afterEach(({ page }) => expectCodeUntouched(page));

test('Hangman stays current, and text that has not changed is left alone', async ({ page }) => {
  await open(page, 'play/hangman/?seed=1');
  await expectTranslated(page.locator('.tally'), '6 attempts left');
  const hint = await button(page, 'Hint').locator('> font').elementHandle();
  await page.keyboard.type('ga');
  await expectTranslated(reply(page), 'No, “a” is not in the word.');
  await expect(reply(page).locator('[translate=no]')).toHaveText('“a”');
  await expect(page.locator('.tally')).toHaveText('5 attempts leftGuessed: a g');
  await page.keyboard.type('mihty');
  await expect(page.locator('.word')).toHaveText('mighty');
  await expectCodeUntouched(page);

  await pause(page);
  await button(page, 'Next word').click();
  await expect(page.locator('.word')).toHaveText(/^-+$/);
  await expect(page.locator('.tally')).toHaveText('6 attempts leftGuessed: none yet');
  expect(await hint!.evaluate((font) => font.isConnected)).toBe(true);
});

test('Secret Word Reveal stays current', async ({ page }) => {
  await open(page, `play/reveal/#${writeShareFragment({ theme: 'Pets', words: ['cat'] })}`);
  await button(page, 'Start').click();
  await page.keyboard.type('zc');
  await expectTranslated(page.locator('.tally'), '5 misses left');
  await expect(page.locator('.word')).toHaveText('c__');
  await page.keyboard.type('at');
  await expect(reply(page)).toHaveText('Congratulations, you found “cat”! This game scores 15.');
  await chooseNewGame(page);
  await button(page, 'Undo').click();
  await expect(page.locator('.word')).toHaveText('cat');
});

test('School Supplies stays current', async ({ page }) => {
  const [first, second] = startMatch(DEFAULT_SETTINGS.supplies.bank, 4).turns;
  await open(page, 'play/supplies/?seed=4');
  await page.keyboard.type(`x\nwrong\n${first.word[0]}\n`);
  await expectTranslated(page.locator('.ruled-out'), 'Not in the word: x. Wrong words: wrong.');
  await expectCodeUntouched(page);
  await page.keyboard.type(`${first.word}\n`);
  await pause(page);
  await button(page, "Start Player 2's turn").click();
  await expectTranslated(page.locator('.turn-heading'), "Player 2's turn");
  await expect(page.locator('.ruled-out')).toHaveText('');
  await page.keyboard.type(`a\n${second.word}\n`);
  await expect(page.locator('.scoreboard b')).toHaveText(['2', '1']);
  await expectBars(page, [2, 1]);
});

test('two programs are run and checked in turn', async ({ page }) => {
  const workbench = await openExercise(page, 'end-game');
  await workbench.run("print('first words')\nprint(missing)");
  await expectTranslated(workbench.terminal, 'NameError on line 2');
  await expect(workbench.terminal).toContainText('first words');
  await workbench.run("print('second words', input('Name? '))\n\nprint(1 / 0)");
  await workbench.answer('Ada');
  await expectTranslated(workbench.terminal, 'ZeroDivisionError on line 3');
  await expect(workbench.terminal).toContainText('second words Ada');
  await expect(workbench.terminal).not.toContainText(/first|NameError/);
  await expectCodeUntouched(page);

  await workbench.write(SYNTAX_ERROR);
  await workbench.press(/^Check/);
  await expectTranslated(workbench.results, 'Python cannot read');
  await workbench.write(GOOD_GAME.replace('.lower()', ''));
  await workbench.press(/^Check/);
  await expectTranslated(workbench.results, 'capital');
  await expect(workbench.results).not.toContainText('Python cannot read');
  await expectCodeUntouched(page);
  await workbench.press(/^Step through it/);
  await expect(workbench.root.locator('.step-variables dd').first()).toBeVisible();
  await expectCodeUntouched(page);
  await workbench.write(lessonFile('end-game', 'solution.py'));
  await workbench.press(/^Check/);
  await expectTranslated(workbench.results, 'This lesson is done');
});

test('a class is marked', async ({ page }) => {
  await open(page, 'teach/check/');
  await markCanvasClass(page, 4);
});

test('the lessons’ prose is translated, and their code is not', async ({ page }) => {
  await page.route('**/python/**', () => undefined);
  for (const lesson of LESSONS) {
    await open(page, lesson);
    await expect(page.locator('h1 font').first()).toBeAttached();
    await expectCodeUntouched(page);
  }
});
