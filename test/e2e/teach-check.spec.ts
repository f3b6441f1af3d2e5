import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { GOOD_GAME, HIDES_THE_WORD } from '../marking/class-files.ts';
import { changesIn, MOODLE_HEAD, moodleRow, unzipped } from '../marking/exports.ts';
import { zipOf } from '../marking/handed-in.ts';
import {
  asksBeforeLeaving,
  choose,
  download,
  holdSheetWrites,
  markCanvasClass,
  points,
  students,
  whenChecked,
} from './support/marking.ts';
import { button, open, whenAwake } from './support/pages.ts';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  forgiveFailedDownloads,
  test,
} from './support/test.ts';

const MARKUP = '<img src=x onerror=alert(1)>';

test('a Canvas class is marked, and its sheet is kept until it is deleted', async ({
  page,
  context,
}) => {
  await open(page, 'teach/check/');
  await markCanvasClass(page, 3);

  const second = await context.newPage();
  await open(second, 'teach/check/');
  await expect(points(second)).toHaveText(['3.5', '12', '12']);
  await expect(page.getByText('open in another tab')).toBeVisible();
  second.on('dialog', (question) => question.accept());
  await button(second, 'Delete the sheet').click();
  await expect(second.getByText('The sheet has been deleted.')).toBeVisible();
  await Promise.all([page.waitForEvent('load'), button(page, 'Use it here').click()]);
  await whenAwake(page);
  await choose(page, { 'di_4_40_essay.docx': '' });
  await expect(students(page)).toHaveText(['di']);
});

test('a Moodle class is finished by hand, and goes back to Moodle', async ({ page }) => {
  const sent: string[] = [];
  page.on('request', (request) => request.method() !== 'GET' && sent.push(request.url()));
  const folders = [`Ada ${MARKUP}_41`, 'Bo Li_42', 'Cy Oh_43', 'Bo Li_44'].map(
    (name) => `${name}_assignsubmission_file`,
  );
  await open(page, 'teach/check/');
  await choose(page, {
    'CS1.zip': zipOf({
      [`${folders[0]}/hangman.py`]: HIDES_THE_WORD,
      [`${folders[1]}/hangman.py`]: GOOD_GAME,
      [`${folders[1]}/lab1.py`]: 'print(1)',
      [`${folders[2]}/essay.docx`]: '',
    }),
  });
  await whenChecked(page, 3);
  await expect(points(page)).toHaveText(['11', '12', '?']);
  await button(page, 'Points of 12').click();
  await expect(points(page)).toHaveText(['?', '11', '12']);
  await page.getByRole('group', { name: 'The commonest faults' }).getByRole('button').click();
  await expect(students(page)).toHaveText([`Ada ${MARKUP}`]);
  await page.setViewportSize({ width: 320, height: 700 });
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await students(page).press('Enter');
  const dialog = page.getByRole('dialog', { name: `Ada ${MARKUP} (41)` });
  await expect(dialog.getByRole('group', { name: 'Check report' })).toBeVisible();
  await dialog.getByRole('textbox', { name: 'Points of 12' }).pressSequentially('15');
  await expect(dialog.getByText('Type a number from 0 to 12.')).toBeVisible();
  await expect(points(page)).toHaveText(['11']);
  await expectAccessible(page);
  expect(await dialog.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await dialog.locator('.cm-content').press('ControlOrMeta+a');
  await page.keyboard.insertText(GOOD_GAME);
  await button(page, 'Check').click();
  await button(page, 'Give 12, as your edited copy scores').click();
  await dialog.getByLabel('Comment for the student').fill(MARKUP);
  await page.goBack();
  await expect(dialog).toHaveCount(0);

  await page.getByText('Points for each check').click();
  const allowWrites = await holdSheetWrites(page);
  await page.getByLabel('Ends on a win').fill('13');
  expect(await asksBeforeLeaving(page)).toBe(true);
  await allowWrites();
  await expect.poll(() => asksBeforeLeaving(page)).toBe(false);
  await page.reload();
  await whenAwake(page);
  await choose(page, { 'late.zip': zipOf({ [`${folders[3]}/hangman.py`]: HIDES_THE_WORD }) });
  await whenChecked(page, 4);
  await expect(points(page)).toHaveText(['12', '24', '23', '?']);

  const book =
    MOODLE_HEAD +
    moodleRow('Ada', 41, { comment: 'Alt.' }) +
    moodleRow('Bo Li', 42, { comment: 'Gut.' }) +
    moodleRow('Cy Oh', 43, { grade: '1,00' }) +
    moodleRow('Bo Li', 44);
  await choose(page, { 'Bewertungen.csv': book }, 'Choose the gradebook');
  expect(changesIn(book, String(await download(page, 'Download the gradebook')), 0, ';')).toEqual({
    'Teilnehmer/in41 Bewertung': '3',
    'Teilnehmer/in41 Feedback als Kommentar': 'Alt.<p>&lt;img src=x onerror=alert(1)&gt;</p>',
    'Teilnehmer/in42 Bewertung': '6',
    'Teilnehmer/in44 Bewertung': '5,75',
  });
  const feedback = unzipped(await download(page, 'Download the feedback'));
  expect(Object.keys(feedback)).toEqual(folders.map((folder) => `${folder}/feedback.html`));
  expect(Object.values(feedback)[3]).toMatch(/23 of 24[^]*Word: \w+\. Typed/);
  expect(Object.values(feedback)[3]).not.toMatch(/Ada|Cy Oh|onerror/);
  expect(String(await download(page, 'Download the CSV'))).toContain(',42,false,24,24,');
  expect(sent).toEqual([]);
});

test('without storage or Python, a dropped folder still gets a sheet that says so', async ({
  page,
  context,
  problems,
}, info) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied.', 'SecurityError');
    };
  });
  await page.route('**/python/**', (route) => route.abort());
  await open(page, 'teach/check/');
  const folder = info.outputPath('class');
  for (const path of ['Ada/src/hangman.py', 'Bo/essay.pdf', 'Bo/venv/pip.py']) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), '');
  }
  const devTools = await context.newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await devTools.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data });
  }
  await expect(page.locator('.mark-sheet .path')).toHaveText([
    'class/Ada/src/hangman.py',
    'class/Bo/essay.pdf',
  ]);
  await expect(page.getByText('The sheet is not being saved')).toBeVisible();
  await expect(page.getByText('Python could not be loaded.')).toBeVisible();
  forgiveFailedDownloads(problems);

  // Holding the download back keeps the check running until Stop is pressed.
  await page.route('**/python/**', () => {});
  await button(page, 'Try again').press('Enter');
  await expect(button(page, 'Stop')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByText('Stopped after 0 of 2 submissions.')).toBeVisible();

  await choose(page, { 'class.zip': 'not a zip' });
  await expect(page.getByText('class.zip is damaged')).toBeVisible();
  await expect(students(page)).toHaveText(['Ada', 'Bo']);
  forgiveFailedDownloads(problems);
});
