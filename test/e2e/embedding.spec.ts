import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, test } from './support/test.ts';

test('a lesson works inside a frame on another site', async ({ page, baseURL }) => {
  const lms = createServer((_, response) => {
    response.setHeader('content-type', 'text/html');
    response.end(
      `<link rel="icon" href="data:,"><iframe src="${baseURL}lessons/the-plan/" width="1000" height="680"></iframe>`,
    );
  });
  await new Promise<void>((resolve) => lms.listen(0, '127.0.0.1', resolve));
  try {
    // To a browser, localhost and 127.0.0.1 are different sites.
    await page.goto(`http://localhost:${(lms.address() as AddressInfo).port}/`);
    const lesson = page.frameLocator('iframe');
    await expect(lesson.getByText('6 attempts left', { exact: true })).toBeVisible();
    await lesson.getByRole('button', { name: 'z', exact: true }).click();
    await expect(lesson.getByText('5 attempts left', { exact: true })).toBeVisible();

    await lesson.locator('#exercise').scrollIntoViewIfNeeded();
    await lesson.getByRole('button', { name: 'Run', exact: true }).click();
    await expect(lesson.getByRole('group', { name: 'Terminal' })).toContainText(
      'TypeError: cannot unpack',
    );
    await expect(lesson.locator('[data-lesson="the-plan"]')).toHaveClass('done');
  } finally {
    lms.closeAllConnections();
    lms.close();
  }
});
