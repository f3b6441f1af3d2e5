import { expect, expectAccessible, test } from './support/test.ts';
import { openExercise } from './support/workbench.ts';

test('slips are marked without Python, not on the line being typed, and lead the report', async ({
  page,
}) => {
  const python = Promise.withResolvers<null>();
  await page.route('**/python/**', (route) => python.promise.then(() => route.continue()));
  const { root, write, press } = await openExercise(page, 'choose-word');
  const marks = root.locator('.cm-lintRange');
  const strip = root.locator('.slip-strip');

  await write('letters = []\nletters = letters.append(1)\nprint(leters)');
  await expect(marks).toHaveText(['letters.append(1)']);
  await expect(strip).toContainText('Hint for line 2: append changes the list itself');

  await page.keyboard.press('Enter');
  await expect(marks).toHaveText(['letters.append(1)', 'leters']);
  await page.keyboard.press('F8');
  await expect(strip).toContainText('line 3: leters has no value here. Did you mean letters?');
  await expectAccessible(page);
  await strip.getByRole('button', { name: 'Next hint' }).click();
  await expect(strip).toContainText('Hint for line 2');

  python.resolve(null);
  await press('Check');
  const report = root.getByRole('group', { name: 'Check report' });
  await expect(report.locator('> :first-child li')).toHaveText([
    /line 2: append/,
    /line 3: leters/,
  ]);

  await write('letters = []\n');
  await expect(marks).toHaveCount(0);
  await expect(strip).toHaveCount(0);
});
