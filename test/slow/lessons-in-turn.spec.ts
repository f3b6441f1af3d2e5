import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../e2e/support/test.ts';
import { reachExercise } from '../e2e/support/workbench.ts';
import { FOLDERS, withHint } from '../lesson-files.ts';

// The rarest letters first, so that the game is lost.
const ALPHABET = [...'qzjxvkwyfbghmpduclsnrtoiae'];
const LOST_TURN = [...'abc'].flatMap((letter) => [letter, 'yes', `no${letter}`]);

const GAMES = [
  ['hangman.py', [...'cdfhjm'], /The word was (apple|banana|orange|grape|kiwi)/],
  ['reveal.py', ['8', '3', ...ALPHABET, 'no'], /You lose\. The word was [a-z]{8}\s+Score: 0/],
  ['supplies.py', Array(12).fill(LOST_TURN).flat(), /Player 1 has 156\. Player 2 has 156\./],
] as const;

test('a reader who takes only what the lessons show ends with three games that run', async ({
  page,
}, info) => {
  test.setTimeout(280_000);
  const files = new Map<string, string>();
  await page.goto('lessons/the-plan/');

  for (const { slug, stopsWith } of FOLDERS) {
    await page.waitForURL(`**/lessons/${slug}/`);
    const workbench = await reachExercise(page);
    await expect(workbench.button('Start from a working copy')).toBeHidden();
    if (!stopsWith) {
      const { name, source } = await workbench.download();
      // Where the code hint gives only one function, the model answer has the others.
      const shown = await page
        .locator('.model-answer .code.python, .exercise .code-hint')
        .allTextContents();
      files.set(name, shown.toReversed().reduce(withHint, source));
      await workbench.write(files.get(name)!);
    }
    await workbench.press(stopsWith ? 'Run' : 'Check');
    if (stopsWith) await workbench.findFailingLine();
    await expect(workbench.results, slug).toContainText('This lesson is done.');
    if (slug === 'draw-the-bars') break;
    await workbench.results.getByRole('link', { name: /^Next lesson/ }).click();
  }

  const words = await (await page.request.get('lowerwords.txt')).text();
  writeFileSync(info.outputPath('lowerwords.txt'), words);
  for (const [name, lines, ending] of GAMES) {
    writeFileSync(join(info.outputDir, name), files.get(name)!);
    const output = execFileSync(process.platform === 'win32' ? 'python' : 'python3', [name], {
      cwd: info.outputDir,
      input: `${lines.join('\n')}\n`,
      // Where matplotlib is installed, this keeps it from opening a window.
      env: { ...process.env, MPLBACKEND: 'Agg' },
    });
    expect(String(output)).toMatch(ending);
  }
});
