import { globSync, readFileSync } from 'node:fs';
import type { Server } from 'node:http';
import { lessonFile, openExercise } from '../e2e/support/workbench.ts';
import { reply } from '../e2e/support/games.ts';
import { button, open } from '../e2e/support/pages.ts';
import { buildSite, PORT, serveSite, SITE_FOLDER } from '../e2e/support/site.ts';
import { expect, test } from '../e2e/support/test.ts';

const FOLDER = '.cache/changed-site';
let server: Server;

// This site is served at the root, where every other test's is under a sub-path.
test.use({ baseURL: `http://127.0.0.1:${PORT + 1}/` });

test.describe.configure({ mode: 'default' });

test.beforeAll(async () => {
  buildSite(FOLDER, '', 'test/fixtures/changed-course.yaml');
  server = await serveSite(FOLDER, '/', PORT + 1);
});

test.afterAll(() => {
  server.closeAllConnections();
  server.close();
});

test('the games follow the settings', async ({ page }) => {
  await open(page, 'play/hangman/');
  await expect(page).toHaveTitle('Hangman · Zoo <Words> & Co');
  await expect(page.locator('.word')).toHaveText(/^\*+$/);
  await expect(page.locator('.balloon')).toHaveCount(9);
  await expect(reply(page)).toContainText('9 attempts left');
  await expect(button(page, 'ñ')).toBeVisible();

  await open(page, 'play/reveal/');
  await expect(page.locator('.choices')).toHaveText(['4567', '5678']);

  await open(page, 'play/supplies/');
  await expect(page.locator('.turn-heading')).toContainText('things in the sky');
  await expect(page.getByText('Round 1 of 2', { exact: true })).toBeVisible();
});

test('the lessons follow the settings', async ({ page }) => {
  await open(page, './');
  await expect(page.locator('#lessons ol').last().locator('b')).toHaveText([
    'Two players',
    'Counts as clues',
    'Guess the word',
    'A whole match',
    'The solver',
  ]);
  expect((await page.request.get('lessons/plot-scores/')).status()).toBe(404);

  await open(page, 'lessons/the-plan/');
  await expect(page.getByText('The attempts left. It starts at 9.')).toBeVisible();
  await open(page, 'lessons/display-word/');
  await expect(page.getByText(', *, for each letter that is not guessed')).toBeVisible();
  await open(page, 'lessons/solver/');
  await expect(page.getByText('Lesson 12 of 12')).toBeVisible();
  await expect(page.getByText('sample of 9 words from the list’s 10')).toBeVisible();
});

test('the starter and the checker follow the settings', async ({ page }) => {
  const workbench = await openExercise(page, 'end-game');
  const { source } = await workbench.download();
  expect(source).toContain('attempts = 9');
  expect(source).toContain("with '*' for each letter");

  await workbench.write(lessonFile('end-game', 'solution.py'));
  await workbench.press('Check');
  await expect(workbench.results).toContainText(/6 misses.*\b9\b/);
});

test('with answers off, no line of an answer is in the site', () => {
  const starters = globSync('src/content/lessons/*/starter.py').map((path) =>
    readFileSync(path, 'utf8'),
  );
  const squeeze = (text: string) => text.replaceAll(/&#?\w+;|\\+n|[^\w]/g, '');
  const answerLines = globSync('src/content/lessons/*/solution.py')
    .flatMap((path) => readFileSync(path, 'utf8').split('\n'))
    .filter((line) => !starters.some((starter) => starter.includes(line)))
    .map(squeeze)
    // Shorter lines, such as `if guess in word:`, are taught in the lessons' own words.
    .filter((line) => line.length >= 24);

  function linesIn(folder: string) {
    const text = globSync(`${folder}/**/*.{html,js,json,txt,py}`)
      .map((path) => {
        const contents = readFileSync(path, 'utf8');
        return squeeze(contents.replaceAll(/<\/?span[^>]*>/g, ''));
      })
      .join('\n');
    return answerLines.filter((line) => text.includes(line));
  }

  expect(linesIn(SITE_FOLDER)).toEqual(answerLines);
  expect(linesIn(FOLDER)).toEqual([]);
});
