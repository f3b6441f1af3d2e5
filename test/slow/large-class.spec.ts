import { markCanvasClass } from '../e2e/support/marking.ts';
import { open } from '../e2e/support/pages.ts';
import { test } from '../e2e/support/test.ts';

test('120 students go from Canvas’s zip to grades and feedback', async ({ page }) => {
  await open(page, 'teach/check/');
  await markCanvasClass(page, 120);
});
