import { choose, points, whenChecked } from '../e2e/support/marking.ts';
import { open } from '../e2e/support/pages.ts';
import { expect, expectAccessible, test } from '../e2e/support/test.ts';
import { lessonFile, openExercise } from '../e2e/support/workbench.ts';

const REVEAL = lessonFile('reveal-again', 'solution');

test('a finished Reveal asks its questions on the board, and says how to hand in', async ({
  page,
}) => {
  const handIn = { link: 'https://lms.example.edu/a', note: 'Upload <b>by</b> Friday.' };
  await page.route('**/exercise.json', async (route) => {
    const json = await (await route.fetch()).json();
    await route.fulfill({ json: { ...json, settings: { ...json.settings, handIn } } });
  });
  const workbench = await openExercise(page, 'reveal-again');
  await workbench.write(REVEAL);
  await workbench.press('Check');
  await workbench.press('Play your game');
  const finish = page.locator('.finish-line');
  await expect(finish).toContainText('Answer the question below');
  await expect(finish).toContainText(handIn.note);
  await expect(finish.locator(`a[href="${handIn.link}"]`)).toBeVisible();
  await expectAccessible(page);
  for (const answer of ['5', '4']) {
    await finish.getByRole('textbox').fill(answer);
    await page.keyboard.press('Enter');
  }
  await expect(finish.locator('.tally')).toHaveText('4 misses left');
});

test('a matplotlib plot is drawn in the terminal, and is accessible', async ({ page }) => {
  const workbench = await openExercise(page, 'draw-the-bars');
  await workbench.run(
    "import matplotlib.pyplot as plt\nplt.bar(['Ada', 'Bo'], [3, 6], label='Score')\nplt.legend()\nplt.show()",
  );
  const bars = workbench.terminal.locator('.mark-rect.role-mark path');
  await expect(bars).toHaveCount(2);
  const [short, tall] = await bars.evaluateAll((all) => all.map((bar) => bar.getBBox().height));
  expect(tall / short).toBeCloseTo(2, 1);
  await expectAccessible(page);
});

for (const [game, file, source, full] of [
  ['Secret Word Reveal', 'reveal.py', REVEAL, '13'],
  ['School Supplies', 'supplies.py', lessonFile('draw-the-bars', 'solution'), '13'],
]) {
  test(`a class's ${game} is marked`, async ({ page }) => {
    await open(page, 'teach/check/');
    await page.getByRole('combobox', { name: 'Assignment' }).selectOption(game);
    await choose(page, { [`ada_1_10_${file}`]: source, [`bo_2_20_${file}`]: `${source}\ndef (` });
    await whenChecked(page, 2);
    await expect(points(page)).toHaveText([full, '?']);
  });
}
