import { expect, test } from '../e2e/support/test.ts';
import { openExercise } from '../e2e/support/workbench.ts';
import { FOLDERS, lessonFile } from '../lesson-files.ts';

test('the file that passes each Hangman lesson reaches the next', async ({ page }) => {
  let source = lessonFile('the-plan', 'starter.py');
  for (const { slug } of FOLDERS.filter(({ core }) => core).slice(1)) {
    const workbench = await openExercise(page, slug);
    await expect(workbench.button('Start from a working copy')).toBeHidden();
    expect((await workbench.download()).source, `the file that reaches ${slug}`).toBe(source);
    source = lessonFile(slug, 'solution.py');
    await workbench.write(source);
    await workbench.press('Check');
    await expect(workbench.results).toContainText('Every check passed.');
  }
});
