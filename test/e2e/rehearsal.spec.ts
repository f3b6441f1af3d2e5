import { expect, test } from './support/test.ts';
import { openExercise } from './support/workbench.ts';

test('before any press, Python runs the starting file unseen, and never the student’s code', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const post = MessagePort.prototype.postMessage;
    const sent: string[] = [];
    Object.assign(window, { sent });
    MessagePort.prototype.postMessage = function (message, ...rest) {
      if (message?.requests) sent.push(JSON.stringify(message.requests[0].program));
      Reflect.apply(post, this, [message, ...rest]);
    };
  });
  const sent = () => page.evaluate<string[]>('sent');
  const python = Promise.withResolvers<null>();
  await page.route('**/python/**', (route) => python.promise.then(() => route.continue()));
  const { root, write, press } = await openExercise(page, 'end-game');
  await write('print("my own")');
  python.resolve(null);

  await expect.poll(async () => (await sent()).length, { timeout: 30_000 }).toBeGreaterThan(3);
  expect((await sent()).filter((program) => !program.includes('def choose_word'))).toEqual([]);
  await expect(root).toContainText('Check tests your code.');

  await press('Run');
  await expect(root.getByLabel('Terminal')).toContainText('my own');
  expect((await sent()).at(-1)).toContain('my own');
});
