import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support/test.ts';

test('the guide lists the settings and gives code that embeds a lesson', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  await page.goto('teach/');
  const settings = page.locator('dl > div');
  await expect(settings.filter({ hasText: /^\s*attempts/ }).locator('code')).toHaveText('6');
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
