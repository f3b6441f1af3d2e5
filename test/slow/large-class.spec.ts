import { choose, download, markCanvasClass, points, whenChecked } from '../e2e/support/marking.ts';
import { open, whenAwake } from '../e2e/support/pages.ts';
import { expect, test } from '../e2e/support/test.ts';
import { GOOD_GAME, HIDES_THE_WORD } from '../marking/class-files.ts';
import { changesIn, MOODLE_HEAD, moodleRow, unzipped } from '../marking/exports.ts';
import { zipOf } from '../marking/handed-in.ts';

test('120 students go from Canvas’s zip to grades and feedback', async ({ page }) => {
  await open(page, 'teach/check/');
  await markCanvasClass(page, 120);
});

test('120 students go from Moodle’s zip to grades and feedback', async ({ page }) => {
  const ids = Array.from({ length: 120 }, (_, index) => 1000 + index);
  const isFaulty = (id: number) => id % 60 === 1;
  const folderOf = (id: number) => `Student ${id}_${id}_assignsubmission_file`;
  const zipFor = (some: number[]) =>
    zipOf(
      Object.fromEntries(
        some.map((id) => [
          `${folderOf(id)}/hangman.py`,
          `${isFaulty(id) ? HIDES_THE_WORD : GOOD_GAME}# ${id}\n`,
        ]),
      ),
    );
  await open(page, 'teach/check/');
  await choose(page, { 'CS1.zip': zipFor(ids.slice(0, -1)) });
  await expect(points(page).first()).toHaveText('12');
  await page.reload();
  await whenAwake(page);
  await whenChecked(page, 119);
  await choose(page, { 'late.zip': zipFor(ids.slice(-1)) });
  await whenChecked(page, 120);

  const book = MOODLE_HEAD + ids.map((id) => moodleRow(`Student ${id}`, id)).join('');
  await choose(page, { 'Bewertungen.csv': book }, 'Choose the gradebook');
  expect(changesIn(book, String(await download(page, 'Download the gradebook')), 0, ';')).toEqual(
    Object.fromEntries(
      ids.map((id) => [`Teilnehmer/in${id} Bewertung`, isFaulty(id) ? '5,5' : '6']),
    ),
  );
  const feedback = unzipped(await download(page, 'Download the feedback'));
  expect(Object.keys(feedback)).toEqual(ids.map((id) => `${folderOf(id)}/feedback.html`));
});
