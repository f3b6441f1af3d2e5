import type { Page } from '@playwright/test';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ENDLESS_LOOP, GOOD_GAME, HIDES_THE_WORD, SYNTAX_ERROR } from '../marking/class-files.ts';
import { zipOf } from '../marking/handed-in.ts';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  forgiveFailedDownloads,
  test,
} from './support/test.ts';

const MARKUP = '<img src=x onerror=alert(1)>';

const students = (page: Page) => page.locator('.mark-sheet .student');
const verdicts = (page: Page) => page.locator('.mark-sheet .verdict');
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function choose(page: Page, files: Record<string, string | Buffer>) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Choose files or a zip').click();
  const chosen = Object.entries(files).map(([name, content]) => ({
    name,
    mimeType: 'application/octet-stream',
    buffer: Buffer.from(content),
  }));
  await (await chooser).setFiles(chosen);
}

test.beforeEach(async ({ page }) => {
  await page.goto('teach/check/');
  await expect(page.locator('astro-island[ssr]')).toHaveCount(0);
});

test('a Canvas zip becomes a sheet, a chart and a CSV, and a row opens', async ({ page }) => {
  const sent: string[] = [];
  page.on('request', (request) => request.method() !== 'GET' && sent.push(request.url()));
  const talksInMarkup = HIDES_THE_WORD.replace('Welcome to Hangman!', MARKUP);
  await choose(page, {
    'submissions.zip': zipOf({
      '=1+1_1_11_hangman.py': GOOD_GAME,
      [`a${MARKUP}_2_21_hangman.py`]: talksInMarkup,
      'bo_LATE_3_31_hangman.py': Buffer.from(`\ufeff${HIDES_THE_WORD}`, 'utf16le'),
      'cy_4_41_hangman.py': SYNTAX_ERROR,
      'di_5_51_essay.docx': 'words',
      '__MACOSX/._cy_4_41_hangman.py': '\0',
    }),
  });
  for (const row of [0, 1, 2, 3]) await expect(students(page).nth(row)).toBeVisible();
  await expect(page.getByText('Checked 5 submissions: 1 pass, 3 fail, 1 unchecked.')).toBeVisible();
  await expect(students(page)).toHaveText(['=1+1', `a${MARKUP}`, 'bo', 'cy', 'di']);
  await expect(verdicts(page)).toHaveText(['pass', 'fail', 'fail', 'fail', 'unchecked']);

  const bars = page.locator('.chart path[aria-roledescription="bar"]');
  await expect(bars).toHaveCount(2);
  const [two = 0, one = 0] = await bars.evaluateAll((paths) =>
    paths.map((path) => (path as SVGPathElement).getBBox().width),
  );
  expect(two / one).toBeCloseTo(2);

  const download = page.waitForEvent('download');
  await button(page, 'Download the CSV').click();
  const lines = readFileSync(await (await download).path(), 'utf8').split('\r\n');
  expect(lines[0]).toMatch(/^\ufeffstudent,path,verdict,runs,/);
  expect(lines[1]).toBe(`"'=1+1",submissions.zip/=1+1_1_11_hangman.py,${'pass,'.repeat(13)}6,`);
  expect(lines).toHaveLength(7);

  await page.setViewportSize({ width: 320, height: 700 });
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await students(page).nth(1).press('Enter');
  const dialog = page.getByRole('dialog', { name: `a${MARKUP}` });
  await expect(dialog.getByRole('group', { name: 'Check report' })).toBeVisible();
  await expectAccessible(page);
  expect(await dialog.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  const lesson = page.waitForEvent('popup');
  await dialog.getByRole('link', { name: /lesson/ }).click();
  await (await lesson).close();
  await button(page, 'Run').click();
  const terminal = dialog.getByRole('group', { name: 'Terminal' });
  await expect(terminal).toContainText(MARKUP);
  await terminal.getByRole('textbox').fill('z');
  await page.keyboard.press('Enter');
  await expect(terminal).toContainText('Attempts left: 5');
  await button(page, 'Step through').click();
  await expect(dialog.getByRole('group', { name: 'Stepper' })).toBeVisible();

  await button(page, 'Next student').click();
  await expect(page.getByRole('dialog', { name: 'bo' })).toContainText('saved as UTF-16');
  await page.keyboard.press('Escape');
  await expect(students(page).nth(1)).toBeFocused();
  expect(sent).toEqual([]);
});

test('a failed download and Stop both carry on, and a refusal keeps the sheet', async ({
  page,
  problems,
}) => {
  await page.route('**/python/**', (route) => route.abort());
  await choose(page, { 'ada.py': ENDLESS_LOOP, 'bo.py': GOOD_GAME });
  await expect(page.getByText('Python could not be loaded.')).toBeVisible();
  await page.unroute('**/python/**');
  forgiveFailedDownloads(problems);

  // Holding the download back keeps the check running until Stop is pressed.
  const held = Promise.withResolvers<null>();
  await page.route('**/python/**', (route) => held.promise.then(() => route.continue()));
  await button(page, 'Try again').press('Enter');
  await expect(button(page, 'Stop')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByText('Stopped after 0 of 2 submissions.')).toBeVisible();
  held.resolve(null);
  await button(page, 'Check the rest').click();
  await expect(verdicts(page)).toHaveText(['fail', 'pass']);

  await choose(page, { 'class.zip': 'not a zip' });
  await expect(page.getByText('class.zip is damaged')).toBeVisible();
  await expect(verdicts(page)).toHaveText(['fail', 'pass']);
});

test('a folder can be dropped or chosen', async ({ page, context }, info) => {
  const folder = info.outputPath('class');
  const files = { 'Ada/src/hangman.py': SYNTAX_ERROR, 'Bo/essay.pdf': '', 'Bo/venv/pip.py': '' };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  const devTools = await context.newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await devTools.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data });
  }
  const paths = page.locator('.mark-sheet .path');
  await expect(students(page)).toHaveText(['Ada', 'Bo']);
  await expect(paths).toHaveText(['class/Ada/src/hangman.py', 'class/Bo/essay.pdf']);

  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Choose a folder').click();
  await (await chooser).setFiles(join(folder, 'Ada'));
  await expect(paths).toHaveText(['Ada/src/hangman.py']);
});
