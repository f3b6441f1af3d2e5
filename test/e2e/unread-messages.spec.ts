import { expect, expectAccessible, test } from './support/test.ts';
import { lessonFile, openExercise } from './support/workbench.ts';

const IN_SPANISH = lessonFile('check-guess', 'solution.py')
  .replace('Good guess!', '¡Acertaste!')
  .replace('Not in the word. Attempts left:', 'No está. Te quedan');

test('a lesson asks about messages that the checker cannot read, and ticks only after a yes', async ({
  page,
}) => {
  const workbench = await openExercise(page, 'check-guess');
  const question = page.getByRole('dialog', { name: 'Are these the right way round?' });
  const firstTask = page.locator('.task').first();
  await workbench.write(IN_SPANISH);
  await workbench.press('Check');
  await expect(question.getByRole('term')).toHaveText(['After a hit', 'After a miss']);
  await expect(question.getByRole('definition')).toHaveText([
    '¡Acertaste!',
    'No está. Te quedan 5',
  ]);
  await expectAccessible(page);

  await question.getByRole('button', { name: /^No/ }).click();
  await expect(workbench.results).toContainText('Put them right, and check again.');
  await expect(firstTask).not.toHaveClass(/good/);
  await expect(page.locator('.lesson-list .done')).toHaveCount(0);

  await workbench.press('Check');
  await question.getByRole('button', { name: /^Yes/ }).click();
  await expect(workbench.results).toContainText('This lesson is done.');
  await expect(firstTask).toHaveClass('task good');
});
