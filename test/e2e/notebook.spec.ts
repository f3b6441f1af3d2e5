import type { Locator, Page } from '@playwright/test';
import { open } from './support/pages.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support/test.ts';

const press = (within: Locator, name: string) =>
  within.getByRole('button', { name, exact: true }).click();

async function write(example: Locator, source: string) {
  await press(example, 'Edit');
  await expect(example.locator('.cm-content')).toBeFocused();
  await example.page().keyboard.press('ControlOrMeta+a');
  await example.page().keyboard.insertText(source);
}

async function openPuzzle(page: Page) {
  const puzzle = page.locator('.puzzle');
  for (const hint of await page.locator('.exercise .hint:not([data-spoiler]) > summary').all()) {
    await expect(page.locator('.exercise .hint[data-spoiler]')).toBeHidden();
    await hint.click();
  }
  await expect(puzzle).toBeVisible();
  return puzzle;
}

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

test('terms explain themselves, and examples run, edit, step and reset in place', async ({
  page,
}) => {
  await open(page, 'lessons/validate-guess/');
  const meaning = page.getByText('Goes back to the top of the loop');
  await page.getByRole('button', { name: 'continue', exact: true }).tap();
  await expect(meaning).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('Escape');
  await expect(meaning).toBeHidden();
  await page.keyboard.press('Enter');
  await expect(meaning).toBeVisible();
  await expectAccessible(page);

  const prediction = page.locator('.prediction');
  await prediction.locator('pre').click();
  await expect(prediction.getByRole('button')).toHaveCount(0);
  await prediction.getByText('False True', { exact: true }).click();
  const example = page.locator('.prose > .example').last();
  for (const each of [prediction, example]) {
    const { height } = (await each.boundingBox())!;
    await press(each, 'Run');
    await expect(each.locator('.terminal pre')).toContainText('True');
    expect((await each.boundingBox())!.height).toBeCloseTo(height, 0);
  }
  const printed = await example.locator('.terminal pre').innerText();

  await write(prediction, "print(input('Name? ').upper())");
  await press(prediction, 'Run');
  await expect(prediction.getByRole('textbox', { name: 'Name?' })).toBeFocused();
  await write(example, 'total = 7\nprint(totl)');
  await press(example, 'Run');
  await expect(example.locator('.ending')).toContainText('NameError on line 2');
  await prediction.getByRole('textbox', { name: 'Name?' }).fill('ada');
  await page.keyboard.press('Enter');
  await expect(prediction.locator('.terminal')).toContainText('ADA');

  await press(example, 'Step through');
  await press(example, 'Next line');
  await expect(example.locator('.marked-step')).toHaveText('print(totl)');
  await expect(example.locator('.step-variables')).toContainText('total7');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await write(example, 'print(');
  await press(example, 'Step through');
  const stepper = example.getByRole('group', { name: 'Stepper' });
  await expect(stepper).toContainText(/no steps to show.*SyntaxError on line 1/s);
  await expect(stepper.getByRole('button')).toHaveText(['Close']);
  await expectAccessible(page);
  await press(example, 'Reset');
  await expect(example.locator('.cm-content')).toContainText('isalpha');
  await expect(example.locator('samp')).toHaveText(printed);
});

test('the puzzle takes mouse, touch and keys, and accepts any order that works', async ({
  page,
}) => {
  await open(page, 'lessons/check-guess/');
  const puzzle = await openPuzzle(page);
  const piece = (text: string) => puzzle.getByRole('button', { name: text });
  await press(puzzle, 'Check order');
  await expect(puzzle.locator('.verdict')).toContainText('Python cannot read the lines');
  await expect(puzzle.locator('.piece.bad')).toHaveCount(1);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  // Each in turn goes to the foot. The hit's two lines are not in the model answer's order.
  for (const text of [
    'if guess in',
    'Good guess',
    '.append',
    'else:',
    'attempts -=',
    'Not in the',
  ]) {
    await piece(text).focus();
    for (let presses = 0; presses < 5; presses++) await page.keyboard.press('ArrowDown');
  }
  await page.keyboard.press('ArrowRight');
  await piece('attempts -=').tap();
  await puzzle.getByRole('button', { name: 'Indent more' }).tap();
  for (const text of ['Good guess', '.append']) {
    const grip = piece(text).locator('.grip');
    await grip.hover();
    const { x, y, width, height } = (await grip.boundingBox())!;
    await page.mouse.down();
    await page.mouse.move(x + width * 1.5, y + height / 2, { steps: 3 });
    await page.mouse.up();
  }
  await press(puzzle, 'Check order');
  await expect(puzzle.locator('.verdict')).toContainText('This order passes the checks.');
  await expect(page.locator('.lesson-list .done')).toHaveCount(0);
});
