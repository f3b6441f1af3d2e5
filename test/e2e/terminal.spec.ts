import { workbenchOn } from './support/workbench.ts';
import { expect, forgiveFailedDownloads, test } from './support/test.ts';

test('a failed download, a runaway and Stop each leave the next run working', async ({
  page,
  problems,
}) => {
  await page.route('**/python/**', (route) => route.abort());
  await page.goto('my-game/');
  const workbench = workbenchOn(page);
  await workbench.run("print(len(open('lowerwords.txt').read().split()), 'words')");
  await expect(workbench.root.getByRole('alert')).toContainText('Python could not be downloaded.');
  await page.unroute('**/python/**');
  await workbench.press('Try again');
  await expect(workbench.terminal).toContainText('5137 words');
  forgiveFailedDownloads(problems);

  let runs = 0;
  const expectNextRunWorks = async () => {
    await workbench.run(`print('run', ${++runs})`);
    await expect(workbench.terminal).toContainText(`run ${runs}`);
  };

  await workbench.run('while True:\n    pass');
  await expect(workbench.terminal.locator('.notice.bad')).toContainText('kept running');
  await expectNextRunWorks();

  await workbench.run(
    "while True:\n    try:\n        print('\\033[32m' + input('Say: ') + '!\\033[0m')\n    except:\n        pass",
  );
  await workbench.answer('hi');
  await expect(workbench.terminal.locator('pre')).toHaveText('Say: hi\nhi!\nSay: Enter');
  await workbench.press('Stop');
  await expect(workbench.terminal).toContainText('You stopped the program.');

  await workbench.run('sum(range(10**11))');
  await expect(workbench.root.locator('.doing')).toHaveText('Running…');
  await workbench.press('Stop');
  await expect(workbench.spoken).toHaveText('Stopped.');
  await expectNextRunWorks();
});
