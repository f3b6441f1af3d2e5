import { expect, test } from '../e2e/support/test.ts';
import { workbenchOn } from '../e2e/support/workbench.ts';

const RUNAWAYS = [
  ['while True:\n    pass', /kept running without asking or ending/],
  ["while True:\n    print('again and again')", /printed too much/],
  ['def dive():\n    dive()\ndive()', /keeps calling itself/],
  [
    'class Loop:\n    def __str__(self):\n        return str(self)\nprint(Loop())',
    /keeps calling itself|calls itself without end/,
  ],
  ["text = 'a'\nwhile True:\n    text += text", /memory/],
  ['sum(range(10**11))', /took too long/],
] as const;

test('the terminal explains every runaway, and the next run works', async ({ page }) => {
  const downloads: string[] = [];
  page.on('request', (request) => downloads.push(request.url()));
  await page.goto('my-game/');
  const workbench = workbenchOn(page);
  for (const [index, [source, message]] of RUNAWAYS.entries()) {
    await workbench.run(source);
    await expect(workbench.terminal.locator('.notice.bad'), source).toContainText(message);
    await workbench.run(`print('run', ${index})`);
    await expect(workbench.terminal).toContainText(`run ${index}`);
  }
  expect(downloads.filter((url) => url.endsWith('.xz'))).toHaveLength(2);
});
