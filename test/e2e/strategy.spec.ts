import { BUILT_IN } from '../engine/support.ts';
import { lessonFile, openExercise } from './support/workbench.ts';
import { expectBars } from './support/games.ts';
import { button } from './support/pages.ts';
import { expect, expectAccessible, test } from './support/test.ts';

test('a strategy is played over the list, can be stopped, and is plotted', async ({ page }) => {
  const body = BUILT_IN.filter((word) => word.length === 3).join('\n');
  await page.route('**/lowerwords.txt', (route) => route.fulfill({ body }));
  const workbench = await openExercise(page, 'solver');
  const lab = page.locator('.strategy-lab');
  const model = lessonFile('solver', 'solution.py');

  async function play(source: string) {
    await workbench.write(source);
    await button(page, 'Play my strategy').click();
  }

  await play(`${model}\ndef best_letter(candidates, guessed):\n    return 'z'\n`);
  await expect(lab.getByRole('status')).toContainText(
    "best_letter returned 'z', which was already guessed.",
  );
  await expect(lab.getByRole('status')).toContainText('the guesses so far were: z.');

  await play(`${model}\ndef best_letter(candidates, guessed):\n    return sum(range(10**11))\n`);
  await expect(lab.getByRole('progressbar')).toBeVisible();
  await button(page, 'Stop playing').click();
  await expect(lab.getByRole('status')).toContainText('Stopped before the end');

  await play(model);
  await expect(lab.getByRole('status')).toHaveText(
    'Yours: 52.6% won. Fixed order: 10.2% won. Likeliest letter: 52.6% won.',
  );
  await expectBars(page, [175, 34, 175], '.strategy-lab');
  await workbench.write(`${model}\n`);
  await expect(lab.getByRole('status')).toContainText(/^Old result\./);
  await expectAccessible(page);
});
