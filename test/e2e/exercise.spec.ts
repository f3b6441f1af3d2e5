import { execFileSync } from 'node:child_process';
import { lessonFile, openExercise, reachExercise, workbenchOn } from './support/workbench.ts';
import {
  barHeights,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  forgiveFailedDownloads,
  test,
} from './support/test.ts';

const SKELETON = lessonFile('the-plan', 'starter.py');

// The skeleton's five words, told apart by their blanks and their a's.
const WORD_AFTER_A = {
  'a----': 'apple',
  '-a-a-a': 'banana',
  '--a---': 'orange',
  '--a--': 'grape',
  '----': 'kiwi',
};

test('a student goes from the skeleton to a game that passes, plays and runs under python3', async ({
  page,
}) => {
  let workbench = await openExercise(page, 'the-plan');
  await workbench.run(SKELETON.replace('hangman():', 'hangman()'));
  await expect(workbench.results).toContainText(
    'did not reach the error that this lesson is about',
  );
  await expect(page.locator('.lesson-list .done')).toHaveCount(0);
  await workbench.write(SKELETON);
  await workbench.press('Run');
  await expect(workbench.terminal).toContainText('Traceback (most recent call last):');
  await expect(workbench.results.getByLabel('Which line failed?')).toBeFocused();
  await expect(workbench.root.locator('.marked-fault')).toHaveCount(0);
  await page.keyboard.type('49\n');
  await expect(workbench.results).toContainText('Line 49 is one of the calls');
  await expect(page.locator('.lesson-list .done, .task.good')).toHaveCount(0);
  await expectAccessible(page);
  await workbench.findFailingLine();
  await expect(workbench.terminal).toContainText(
    'TypeError on line 22. A value on this line is None',
  );
  await expect(page.locator('.task')).toHaveClass('task good');
  await expect(workbench.results.getByRole('link', { name: /Next lesson/ })).toBeVisible();
  await expect(page.locator('.lesson-list .done')).toHaveCount(1);
  await expect(workbench.root.locator('.marked-fault')).toContainText('= choose_word()');
  await workbench.press('Step through');
  await expect(workbench.root.locator('.marked-step')).toHaveText('import random');

  workbench = await openExercise(page, 'choose-word');
  await workbench.press('Check');
  await expect(workbench.spoken).toContainText('Not finished yet.');
  const source = lessonFile('choose-word', 'solution.py');
  await workbench.run(source);
  await expect(workbench.results).toContainText(/choose_word\(\) returned \('[a-z]+', \['/);
  // Typed faster than Python replays them.
  await page.keyboard.type('x\ny\nz\n');
  await expect(workbench.terminal.locator('.typed')).toHaveText(['x', 'y', 'z']);
  await workbench.press('Stop');
  await expect(workbench.terminal).toContainText('You stopped the program.');
  await workbench.press('Check');
  await expect(workbench.results).toContainText('Every check passed. This lesson is done.');

  // test/slow/lessons-in-turn.spec.ts takes the lessons between, each of which starts a Python.
  workbench = await openExercise(page, 'end-game');
  expect((await workbench.download()).source).toBe(source);
  await workbench.write(lessonFile('end-game', 'solution.py'));
  await workbench.press('Check');
  await expect(workbench.results).toContainText('Every check passed.');

  await workbench.press('Run');
  await workbench.answer('A');
  const mask = (await workbench.terminal.innerText()).match(/^[a-]+$/gm)!.at(-1)!;
  for (const letter of new Set(WORD_AFTER_A[mask].replaceAll('a', '')))
    await workbench.answer(letter);
  await expect(workbench.terminal).toContainText('Congratulations');
  await expect(workbench.terminal).toContainText('The program finished.');
  await expect(workbench.terminal).toBeFocused();

  const { name, path } = await workbench.download();
  expect(name).toBe('hangman.py');
  const python = process.platform === 'win32' ? 'python' : 'python3';
  const output = execFileSync(python, [path], { input: [...'cdfhjm', ''].join('\n') });
  expect(String(output)).toMatch(/The word was (apple|banana|orange|grape|kiwi)/);

  workbench = await openExercise(page, 'the-plan');
  await expect(workbench.results).toContainText('You have finished this lesson.');
});

test('a task ticks off, a pass offers the next lesson, and the functions carry into it', async ({
  page,
}) => {
  const workbench = await openExercise(page, 'secret-word-reveal');
  const parts = page.locator('.task');
  const own = lessonFile('secret-word-reveal', 'solution').replaceAll('found', 'my_words');
  const answer = page.locator('.model-answer');
  await answer.locator('summary').click();
  await expect(answer.locator('pre')).toBeHidden();
  await workbench.write(own.replace(/^def ask_number/m, 'def unwritten'));
  await workbench.press('Check');
  await expect(workbench.results).toContainText('Task 1 is done.');
  await expect(answer.locator('pre')).toBeVisible();
  await answer.locator('summary').click();
  await workbench.press('Read on to task 2');
  await expect(parts.first()).toBeFocused();
  await page.reload();
  await expect(parts.nth(1)).toHaveAttribute('aria-current', 'step');

  await workbench.write(own.replace('return 0', 'return 1'));
  await workbench.press('Check');
  await expect(parts).toHaveClass(['task good', 'task good', 'task']);
  await workbench.write(own);
  await expect(parts).toHaveClass(['task was-good', 'task was-good', 'task']);
  await workbench.press('Check');
  await expect(parts).toHaveClass(['task good', 'task good', 'task good']);
  await expect(page.locator('.fold[open]')).toHaveCount(0);
  await expectAccessible(page);

  await workbench.results.getByRole('link', { name: 'Next lesson: The Reveal screen' }).click();
  await page.waitForURL('**/reveal-game/');
  const { name, source } = await (await reachExercise(page)).download();
  expect(name).toBe('reveal.py');
  expect(source).toMatch(/my_words\.append[^]*def pick_word/);
});

test('an exercise can be failed, stepped through and passed by keyboard alone', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  const workbench = await openExercise(page, 'choose-word');
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name);
  };
  const tabTo = async (target, key = 'Tab') => {
    for (let presses = 0; presses < 150; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await page.keyboard.press(key);
    }
    throw new Error('The keyboard never reached it.');
  };
  await expect(workbench.editor.getByText('Return a random word')).toBeInViewport({ ratio: 1 });
  await expect(workbench.results).toBeInViewport({ ratio: 1 });

  const lineHeights = await workbench.root
    .locator('.cm-line')
    .evaluateAll((lines) => lines.map((line) => line.clientHeight));
  expect(Math.max(...lineHeights), 'no line wraps').toBeLessThan(2 * Math.min(...lineHeights) - 2);

  await keys('Tab', 'Tab', 'Enter');
  await expect(page.locator('#exercise')).toBeFocused();
  // Tab passes through the editor until you work in it.
  await tabTo(workbench.button('Check'));
  await expect(workbench.editor).toHaveAccessibleDescription(/Esc.*then Tab/);
  // Back in, past the docstring (which may wrap), and over the line that says `pass`.
  await keys('Shift+Tab', 'ArrowRight', 'End', 'End', 'ArrowRight', 'Shift+End', 'Delete', 'Tab');
  await page.keyboard.type('word = random.choice(words)\nreturn word');
  await keys('Escape');
  await tabTo(workbench.button('Check'));
  await expect(workbench.button('Check')).toBeFocused();
  await keys('Enter');
  await expect(workbench.spoken).toHaveText('Task 1 is done.');
  await keys('Enter');
  await expect(workbench.spoken).toContainText('Not finished yet.');
  await expect(workbench.results).toContainText(/choose_word\(\) returned '[a-z]+'/);
  await expect(
    workbench.results.locator('[role="status"], [role="alert"], [aria-live]'),
  ).toHaveCount(0);
  await expectAccessible(page);

  await tabTo(workbench.button('Step through it'));
  await keys('Enter');
  const marked = workbench.root.locator('.marked-step');
  await expect(marked).toHaveText('    word = random.choice(words)');
  await expect(workbench.button('Next line')).toBeFocused();
  await keys('Enter');
  await expect(marked).toHaveText('    return word');
  await expect(workbench.spoken).toHaveText(
    /^word is now '[a-z]+'\.\s+Next, line 13: return word$/,
  );
  await expect(workbench.results.locator('mark')).toHaveText(/^'[a-z]+'$/);
  await expectAccessible(page);
  await page.setViewportSize({ width: 320, height: 640 });
  await expectNoSidewaysScroll(page);
  await keys('Shift+Tab', 'Enter');
  await expect(marked).toHaveText('    word = random.choice(words)');
  await tabTo(workbench.button('Close'));
  await keys('Enter');
  await expect(workbench.button('Step through it')).toBeFocused();
  await expectNoSidewaysScroll(page);

  await tabTo(workbench.editor, 'Shift+Tab');
  await page.keyboard.type(', list(set(word))');
  await keys('ControlOrMeta+Enter');
  await expect(workbench.terminal.getByRole('textbox', { name: 'Guess a letter:' })).toBeFocused();
  await keys('z', 'Enter');
  await expect(workbench.spoken).toHaveText('Guess a letter:');
  await tabTo(workbench.button('Check'), 'Shift+Tab');
  await keys('Enter');
  await expect(workbench.spoken).toHaveText('Every check passed.');
});

test('on a phone, a report, the stepper and an error each come into sight', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const workbench = await openExercise(page, 'choose-word');
  await workbench.press('Check');
  await expect(workbench.results.getByText('does not pick a random word')).toBeInViewport({
    ratio: 1,
  });

  await workbench.press('Step through it');
  for (const part of ['.marked-step', '.stepper-controls', '.step-variables']) {
    await expect(workbench.root.locator(part)).toBeInViewport({ ratio: 0.9 });
  }

  await workbench.write('def choose_word(:');
  await workbench.press('Run');
  await expect(workbench.terminal.getByText('SyntaxError on line 1')).toBeInViewport({ ratio: 1 });
  // A file that Python cannot read has no function to try.
  await expect(workbench.results).not.toContainText('did not return');
});

test('the plotting lesson draws the student’s rows, or says what is wrong with them', async ({
  page,
}) => {
  const workbench = await openExercise(page, 'plot-scores');
  await workbench.press('Run');
  await expect(workbench.results).toContainText('rows_to_plot() returned None');

  const solution = lessonFile('plot-scores', 'solution.py');
  await workbench.run(solution.replace("'player':", "'name':"));
  await expect(workbench.results).toContainText("Row 1 has no 'player' key");

  await workbench.run(solution.replace(/^scores = .*/m, 'scores = [4, 8, 2, 6]'));
  await expect.poll(async () => (await barHeights(page, '.workbench .chart')).length).toBe(4);
  const heights = await barHeights(page, '.workbench .chart');
  expect(heights.map((height) => Math.round((8 * height) / heights[1]))).toEqual([4, 8, 2, 6]);
  expect((await workbench.download()).name).toBe('plot_scores.py');
});

test('the task and the starter read without JavaScript', async ({ browser, baseURL }) => {
  const page = await browser.newPage({ javaScriptEnabled: false, baseURL });
  await page.goto('lessons/choose-word/');
  await expect(page.locator('.task').first()).toContainText('choose_word');
  const starter = page.getByRole('group', { name: 'The starting file' });
  expect(await starter.textContent()).toBe(SKELETON);
  await page.close();
});

test('an editor that cannot be downloaded says so, and a reload brings it', async ({
  page,
  problems,
}) => {
  await page.route('**/LessonWorkbench*', (route) => route.abort());
  await page.goto('lessons/choose-word/#exercise');
  await expect(page.getByRole('alert')).toContainText('The editor could not be downloaded.');
  await page.unrouteAll();
  await page.getByRole('link', { name: 'Reload the page' }).click();
  await expect(page.getByRole('alert')).toBeHidden();
  await reachExercise(page);
  forgiveFailedDownloads(problems);
});

// test/slow/changed-course.spec.ts builds a whole site with other settings.
test('a check follows the settings that the page was built with', async ({ page }) => {
  await page.route('**/my-game/', async (route) => {
    const html = await (await route.fetch()).text();
    const body = html
      .replace('attempts&quot;:[0,6]', 'attempts&quot;:[0,9]')
      .replace('answers&quot;:[0,true]', 'answers&quot;:[0,false]');
    await route.fulfill({ body, contentType: 'text/html' });
  });
  await page.goto('my-game/');
  const workbench = workbenchOn(page);
  await workbench.write(lessonFile('end-game', 'solution.py').replace('.lower()', ''));
  await workbench.press('Check');
  await expect(workbench.results).toContainText(/6 misses.*\b9\b/);
  await workbench.press('Explain the mistake');
  await expect(workbench.results.locator('.fault-help > li')).toHaveCount(2);
  await expect(workbench.button('Show the change')).toBeHidden();
});
