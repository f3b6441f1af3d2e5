import { open, PAGES } from '../e2e/support/pages.ts';
import { expect, expectNoSidewaysScroll, test } from '../e2e/support/test.ts';

const FIELDS = 'main :is(input:is(:not([type]), [type=text]), textarea):not([readonly]):visible';
// The first is short enough to be taken as a word.
const TEXTS = ['w'.repeat(28), 'w'.repeat(300)];

test('a long word typed into any field widens no page on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  let tried = 0;
  for (const path of PAGES) {
    await open(page, path);
    for (const field of await page.locator(FIELDS).all()) {
      for (const text of TEXTS) {
        await test.step(`${path}, with ${text.length} letters`, async () => {
          if (!(await field.isVisible())) return;
          await field.fill(text);
          await field.press('Enter');
          await expectNoSidewaysScroll(page);
          tried += 1;
        });
      }
    }
  }
  expect(tried).toBeGreaterThan(20);
});
