import { readFileSync } from 'node:fs';
import { writeProgressFragment } from '../../src/storage/work/progress-link.ts';
import { FOLDERS } from '../lesson-files.ts';
import {
  AFTER_LESSON_3,
  GOOD_GAME,
  HIDES_THE_WORD,
  progressFile,
  SYNTAX_ERROR,
} from '../marking/class-files.ts';
import { CANVAS_HEAD, canvasRow, gradesForCanvas, unzipped } from '../marking/exports.ts';
import { zipOf } from '../marking/handed-in.ts';
import { asksBeforeLeaving, choose, download, points, whenChecked } from './support/marking.ts';
import { button, open, whenAwake } from './support/pages.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support/test.ts';

const example = (name: string) =>
  readFileSync(`src/content/assignments/guess-the-number/${name}`, 'utf8');

async function gradesOutOf(page, most: number) {
  const rows = ['Ada', 'Bo', 'Cy', 'Di'].map((name, index) => canvasRow(name, 41 + index));
  await choose(page, { 'grades.csv': CANVAS_HEAD.replace('24.00', `${most}.00`) + rows.join('') });
  await page.getByLabel('The column for these points').selectOption('Essay (5511)');
  await page.getByLabel('The column for these points').selectOption('Hangman (5512)');
  return gradesForCanvas(String(await download(page, 'Download the gradebook')));
}

test('a lecturer goes from her two files and a Canvas zip to a gradebook', async ({ page }) => {
  const [solution, cases] = [example('solution.py'), example('cases.py')];
  await open(page, 'teach/check/');
  await choose(page, { 'solution.py': solution, 'cases.py': cases.replace("'free'", "'loose'") });
  await expect(page.getByText(/cases\.py, line 2[^]*"same" or "free"/)).toBeVisible();
  await choose(page, { 'cases (1).py': cases });
  await expect(page.getByText("After '25', it says your words for “Too low”.")).toBeVisible();
  await expect(page.locator('.own-case pre').first()).toContainText('Your guess: 50\nToo high.');
  await expectAccessible(page);

  const own = solution.replace('Right! Tries:', 'Got it in').replace('Too low.', 'Too small!');
  await choose(page, {
    'submissions.zip': zipOf({
      'ada_41_410_guess.py': own,
      'bo_42_420_guess.py': `# By Bo\n${own.replaceAll('secret', 'target')}`,
      'cy_43_430_guess.py': own.replace("in', tries", "in', tries + 10"),
      'di_44_440_guess.py': own.replace('Too high.', 'Demasiado.'),
    }),
  });
  await expect(points(page).first()).toHaveText('5');
  await expect.poll(() => asksBeforeLeaving(page)).toBe(false);
  await page.reload();
  await whenAwake(page);
  await whenChecked(page, 4);
  await expect(points(page)).toHaveText(['5', '5', '3', '?']);
  expect(await gradesOutOf(page, 10)).toEqual({ 41: '10', 42: '10', 43: '6' });

  await expect(page.getByText('The same program as bo.')).toBeVisible();
  await button(page, 'ada').click();
  await page.getByText('See the same program side by side').click();
  await expect(page.locator('.side-by-side pre')).toContainText(['secret', 'target']);
  await button(page, 'Close').click();
  const feedback = unzipped(await download(page, 'Download the feedback'));
  expect(feedback['cy_43_430_guess.py']).toMatch(/3 of 5[^]*Counts the tries: .*right number/);
  expect(feedback['ada_41_410_guess.py']).not.toMatch(/same program|\bbo\b/i);
  expect(String(await download(page, 'Download the CSV'))).toMatch(/,same-as\r\nada,.*,bo\r\n/);

  await choose(page, { 'cases.py': cases.replace("'high',", "'high', 'demasiado',") });
  await button(page, 'Check this class again with them').click();
  await expect(points(page)).toHaveText(['5', '5', '3', '5']);
});

test('a fault that most share leads to an example to start from', async ({ page }) => {
  await open(page, 'teach/check/');
  await choose(page, { 'a.py': HIDES_THE_WORD, 'b.py': HIDES_THE_WORD, 'c.py': HIDES_THE_WORD });
  await expect(
    page.getByText(/3 students have the same fault.*Your rules may differ/),
  ).toBeVisible();
  await button(page, 'Mark by your own rules').click();
  await button(page, 'Example: Hangman with house rules').click();
  await expect(
    page.getByRole('heading', { name: 'Your cases for Hangman with house rules' }),
  ).toBeVisible();
  expect(String(await download(page, 'Download cases.py'))).toContain('A wrong vowel costs two');
});

test('progress files are checked again from their code, and become a grid and grades', async ({
  page,
}) => {
  const everything = FOLDERS.map(({ slug }) => slug);
  await open(page, 'teach/check/');
  await expect(page.getByRole('option', { name: 'Lessons done' })).toBeAttached();
  await choose(page, {
    'submissions.zip': zipOf({
      'ada_41_410_progress.json': progressFile(SYNTAX_ERROR, [], GOOD_GAME),
      'bo_42_420_progress.json': progressFile(AFTER_LESSON_3, everything),
      'cy_43_430_progress.json': progressFile(AFTER_LESSON_3),
      'di_44_440_progress.json': progressFile(GOOD_GAME, everything).slice(0, 900),
    }),
  });
  await button(page, 'Mark them as Lessons done').click();
  await whenChecked(page, 4);
  await expect(points(page)).toHaveText(['6', '2', '2', '?']);
  await expect(page.getByText(/where most are stuck: 4\..*\(2 students\)/)).toBeVisible();
  await expect(page.getByText('This progress file is damaged')).toBeVisible();
  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 700 });
  await expectNoSidewaysScroll(page);
  await page.setViewportSize({ width: 1280, height: 720 });

  await page.getByRole('button', { name: /^bo, 4\..*stuck here/ }).click();
  await expect(page.locator('dialog .cm-content')).toContainText('def choose_word');
  await expect(page.getByRole('group', { name: 'Check report' })).toBeVisible();
  await button(page, 'Close').click();
  await expect.poll(() => asksBeforeLeaving(page)).toBe(false);
  await page.reload();
  await whenAwake(page);
  await whenChecked(page, 4);
  const lessons = await page.locator('th.lesson').count();
  expect(await gradesOutOf(page, lessons * 10)).toEqual({ 41: '60', 42: '20', 43: '20' });

  const files = [{ name: 'hangman', source: GOOD_GAME, versions: [] }];
  const link = `${page.url()}../../continue/#${writeProgressFragment({ done: [], files }).replace('#', '')}`;
  await page.getByLabel('Or paste one student’s link').fill(link);
  await button(page, 'Add it').click();
  await expect(page.getByRole('button', { name: /^Link of .*, 7\..*: done/ })).toBeVisible();
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
});
