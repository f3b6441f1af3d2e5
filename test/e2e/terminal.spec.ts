import { benchOn } from './support/bench.ts';
import { expect, forgiveFailedDownloads, test } from './support/test.ts';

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

test('a failed download, every runaway and Stop each leave the next run working', async ({
  page,
  problems,
}) => {
  await page.route('**/python/**', (route) => route.abort());
  await page.goto('my-game/');
  const bench = benchOn(page);
  await bench.run("print(len(open('lowerwords.txt').read().split()), 'words')");
  await expect(bench.root.getByRole('alert')).toContainText('Python could not be downloaded.');
  await page.unroute('**/python/**');
  await bench.press('Try again');
  await expect(bench.terminal).toContainText('5137 words');
  forgiveFailedDownloads(problems);

  let runs = 0;
  const expectNextRunWorks = async () => {
    await bench.run(`print('run', ${++runs})`);
    await expect(bench.terminal).toContainText(`run ${runs}`);
  };

  for (const [source, message] of RUNAWAYS) {
    await bench.run(source);
    await expect(bench.terminal.locator('.notice.bad'), source).toContainText(message);
    await expectNextRunWorks();
  }

  await bench.run(
    "while True:\n    try:\n        print('\\033[32m' + input('Say: ') + '!\\033[0m')\n    except:\n        pass",
  );
  await bench.answer('hi');
  await expect(bench.terminal.locator('pre')).toHaveText('Say: hi\nhi!\nSay: Enter');
  await bench.press('Stop');
  await expect(bench.terminal).toContainText('You stopped the program.');

  await bench.run('sum(range(10**11))');
  await expect(bench.root.locator('.doing')).toHaveText('Running…');
  await bench.press('Stop');
  await expect(bench.spoken).toHaveText('Stopped.');
  await expectNextRunWorks();
});
