import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support/test.ts';

test('the guide gives an assignment sheet, and code that embeds a lesson', async ({
  page,
  context,
}) => {
  await page.setViewportSize({ width: 320, height: 700 });
  await page.goto('teach/');
  await page.getByRole('link', { name: 'Hangman', exact: true }).click();
  const sheet = page.getByRole('article');
  await expect(sheet).toContainText('The player starts with 6 attempts');
  await expect(sheet.getByRole('row', { name: /letter-case/ })).toContainText(/1\s*4\. /);
  await expect(sheet.getByRole('group', { name: 'The starter' })).toContainText('attempts = 6');
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.getByRole('button', { name: /^Copy/ }).click();
  await expect(page.getByText('Copied.')).toBeVisible();
  const pasted = await page.evaluate(async () =>
    (await (await navigator.clipboard.read())[0].getType('text/html')).text(),
  );
  expect(pasted).toMatch(/href="http:[^"]+\/some-repo\/lessons\/validate-guess\/"/);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.goBack();
  await expect(page.locator('main')).not.toContainText('stapler');

  const code = page.getByRole('textbox', { name: 'Code' });
  await code.scrollIntoViewIfNeeded();
  await expect(code).toHaveValue(/127\.0\.0\.1/);
  await page.getByRole('combobox', { name: 'Lesson' }).selectOption({ index: 2 });
  await expect(code).toHaveValue(/\/some-repo\/lessons\/display-word\/"/);
  await expect(code).toHaveValue(/allow="clipboard-write"/);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await page.setContent(await code.inputValue());
  const title = await page.locator('iframe').getAttribute('title');
  await expect(page.frameLocator('iframe').locator('h1')).toContainText(title!);
});
