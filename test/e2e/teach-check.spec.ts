import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { GOOD_GAME, HIDES_THE_WORD, REVEAL_GAME, SYNTAX_ERROR } from '../marking/class-files.ts';
import {
  CANVAS_HEAD,
  canvasRow,
  changesIn,
  gradesForCanvas,
  MOODLE_HEAD,
  moodleRow,
  unzipped,
} from '../marking/exports.ts';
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

const weightOf = (page, name: string) => page.getByRole('textbox', { name });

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
  await expect(students(second)).toHaveCount(0);
  await expect.poll(() => asksBeforeLeaving(second)).toBe(false);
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
  await page.getByText('The commonest faults').click();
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
  await weightOf(page, 'Ends on a win').fill('13');
  expect(await asksBeforeLeaving(page)).toBe(true);
  await allowWrites();
  await expect.poll(() => asksBeforeLeaving(page)).toBe(false);
  await page.reload();
  await whenAwake(page);
  await choose(page, { 'late.zip': zipOf({ [`${folders[3]}/hangman.py`]: HIDES_THE_WORD }) });
  await whenChecked(page, 4);
  await expect(points(page)).toHaveText(['24', '24', '23', '?']);

  const book =
    MOODLE_HEAD +
    moodleRow('Ada', 41, { comment: 'Alt.' }) +
    moodleRow('Bo Li', 42, { comment: 'Gut.' }) +
    moodleRow('Cy Oh', 43, { grade: '1,00' }) +
    moodleRow('Bo Li', 44);
  await choose(page, { 'Bewertungen.csv': book }, 'Choose the gradebook');
  expect(changesIn(book, String(await download(page, 'Download the gradebook')), 0, ';')).toEqual({
    'Teilnehmer/in41 Bewertung': '6',
    'Teilnehmer/in41 Feedback als Kommentar': 'Alt.<p>&lt;img src=x onerror=alert(1)&gt;</p>',
    'Teilnehmer/in42 Bewertung': '6',
    'Teilnehmer/in44 Bewertung': '5,75',
  });
  const feedback = unzipped(await download(page, 'Download the feedback'));
  expect(Object.keys(feedback)).toEqual(
    folders.toSpliced(2, 1).map((folder) => `${folder}/feedback.html`),
  );
  await expect(page.getByText(/No feedback for those who need a look.*Cy Oh/)).toBeVisible();
  expect(Object.values(feedback)[2]).toMatch(/23 of 24[^]*Word: \w+\. Typed/);
  expect(Object.values(feedback)[2]).not.toMatch(/Ada|Cy Oh|onerror/);
  expect(String(await download(page, 'Download the CSV'))).toContain(',42,false,24,24,');
  expect(sent).toEqual([]);
});

test('two assignments are marked for one class, and each gets its own grades', async ({ page }) => {
  page.on('dialog', (question) =>
    question.accept(question.type() === 'prompt' ? 'Week 9' : undefined),
  );
  const list = page.getByRole('combobox', { name: 'Assignment' });
  const book =
    CANVAS_HEAD.replace('Essay (5511)', 'Reveal (5511)').replace('5.00', '26.00') +
    ['Ada', 'Bo', 'Cy', 'Di'].map((name, index) => canvasRow(name, 41 + index)).join('');
  async function gradesUnder(heading: string) {
    await choose(page, { 'grades.csv': book }, 'Choose the gradebook');
    await page.getByLabel('The column for these points').selectOption(heading);
    return gradesForCanvas(String(await download(page, 'Download the gradebook')), heading);
  }
  async function give(name: string, typed: string, comment: string) {
    await button(page, name).click();
    await page.getByRole('textbox', { name: /^Points of/ }).fill(typed);
    await page.getByLabel('Comment for the student').fill(comment);
    await button(page, 'Close').click();
  }

  await open(page, 'teach/check/');
  await choose(page, {
    'COMP_101_2026_hangman.zip': zipOf({
      'ada_41_410_hangman.py': SYNTAX_ERROR,
      'bo_42_420_hangman.py': HIDES_THE_WORD,
      'cy_43_430_hangman.py': HIDES_THE_WORD,
      'di_44_440_hangman.py': HIDES_THE_WORD,
    }),
  });
  await whenChecked(page, 4);
  await give('ada', '8', 'It crashes.');
  await give('bo', '9', 'Show the word.');
  for (const width of [390, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    await page.evaluate(() => scrollTo(0, 0));
    await expect(students(page).first()).toBeInViewport();
    const rows = page.locator('.mark-sheet tbody tr');
    const heights = await rows.evaluateAll((all) => all.map((row) => row.clientHeight));
    expect(Math.max(...heights)).toBeLessThan(120);
  }

  await choose(page, {
    'submissions.zip': zipOf({
      'ada_41_510_game.py': REVEAL_GAME,
      'bo_42_520_game.py': REVEAL_GAME,
    }),
  });
  await expect(page.getByText('These files look like Secret Word Reveal')).toBeVisible();
  await expect(points(page)).toHaveText(['8', '9', '11', '11']);
  await button(page, 'Mark them as Secret Word Reveal').click();
  await whenChecked(page, 2);
  await give('bo', '12', 'Late.');
  await button(page, 'Rename').click();
  await page.getByText('Points for each check').click();
  await page.locator('.weights input').first().fill('53');
  await expect(points(page)).toHaveText(['65', '60']);

  await list.selectOption('Hangman (4 students)');
  await choose(page, { 'ada_LATE_41_600_hangman-1.py': GOOD_GAME });
  await choose(page, { 'hangman.py': `${GOOD_GAME}# By email\n` });
  await whenChecked(page, 5);
  await button(page, 'hangman').click();
  await page.getByLabel('Whose is it?').selectOption('di (44)');
  await expect(page.getByRole('dialog', { name: 'di (44)' })).toBeVisible();
  await button(page, 'Close').click();
  await whenChecked(page, 4);
  await page.getByText('Points for each check').click();
  await weightOf(page, 'Ends on a win').fill('13');
  await expect(points(page)).toHaveText(['?', '18', '23', '24']);
  expect(await gradesUnder('Hangman (5512)')).toEqual({ 42: '18', 43: '23', 44: '24' });
  await expect(page.getByText(/Left out, because they need a look.*Ada \(41\)/)).toBeVisible();
  await expect(page.locator('#send-back .good')).toHaveCount(0);

  await button(page, 'ada').click();
  await button(page, 'Go back to the checker’s 24').click();
  await button(page, 'Close').click();
  await expect.poll(() => asksBeforeLeaving(page)).toBe(false);
  await page.reload();
  await whenAwake(page);
  await whenChecked(page, 4);
  expect(await gradesUnder('Hangman (5512)')).toEqual({ 41: '24', 42: '18', 43: '23', 44: '24' });
  await expect(page.locator('#send-back .good')).toContainText('Filled in 4 grades');

  await list.selectOption('Week 9 (Secret Word Reveal, 2 students)');
  expect(await gradesUnder('Reveal (5511)')).toEqual({ 41: '26', 42: '24' });
  const feedback = unzipped(await download(page, 'Download the feedback'));
  expect(Object.keys(feedback)).toEqual(['ada_41_510_game.py', 'bo_42_520_game.py']);
  expect(feedback['bo_42_520_game.py']).toMatch(/60 of 65[^]*# Late\./);
  expect(Object.values(feedback).join()).not.toMatch(/It crashes|Show the word\./);
  await choose(page, { 'grades.xlsx': 'PK' });
  await expect(page.getByText('Save it as CSV')).toBeVisible();
});

test('the one sheet of version 1 opens as one of the sheets, and only once', async ({ page }) => {
  const { head, rows } = JSON.parse(readFileSync('test/marking/fixtures/sheet-v1.json', 'utf8'));
  await open(page, 'teach/check/');
  await expect.poll(() => page.evaluate(async () => (await indexedDB.databases()).length)).toBe(1);
  await page.evaluate(
    async (records) => {
      const opening = indexedDB.open((await indexedDB.databases())[0].name);
      await new Promise((done) => (opening.onsuccess = done));
      const writing = opening.result.transaction('sheet', 'readwrite');
      for (const [key, value] of records)
        writing.objectStore('sheet').put(JSON.stringify(value), key);
      await new Promise((done) => (writing.oncomplete = done));
    },
    [['head', head], ...rows.entries()],
  );
  for (let visit = 0; visit < 2; visit += 1) {
    await page.reload();
    await whenAwake(page);
    await whenChecked(page, 2);
    await expect(points(page)).toHaveText(['2', '1.5']);
    await expect(page.getByRole('option', { name: /Hangman/ })).toHaveText([
      'Hangman (2 students)',
    ]);
    await expect.poll(() => asksBeforeLeaving(page)).toBe(false);
  }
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
