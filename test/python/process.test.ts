import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { sandboxOptions } from '../../src/python/node/node-python.ts';
import { folderWith } from '../temporary-folder.ts';

const NODE_PYTHON = new URL('../../src/python/node/node-python.ts', import.meta.url).href;

/** A Node program that prints the id of Python's process once Python is up, and then goes on. */
function startParent(afterwards: string) {
  const script = `
    import { subscribe } from 'node:diagnostics_channel';
    import { createNodePython } from ${JSON.stringify(NODE_PYTHON)};
    const children = [];
    subscribe('child_process', (message) => children.push(message.process));
    const python = createNodePython();
    await python.start();
    ${afterwards}
    setImmediate(() => console.log(String(children[0].pid)));`;
  const parent = spawn(process.execPath, ['--input-type=module', '--eval', script]);
  onTestFinished(() => void parent.kill('SIGKILL'));
  const childId = once(parent.stdout, 'data').then(([text]) => Number(text));
  return { parent, childId };
}

function isAlive(id: number) {
  try {
    return process.kill(id, 0);
  } catch {
    return false;
  }
}

test('an idle Python lets Node exit, and goes with it', async () => {
  const { parent, childId } = startParent('');
  expect(await once(parent, 'exit')).toEqual([0, null]);
  const id = await childId;
  await expect.poll(() => isAlive(id), { timeout: 30_000 }).toBe(false);
});

test('a busy Python does not outlive a parent that is killed', async () => {
  const { parent, childId } = startParent(
    `python.run([{ program: { entry: 'a.py', files: { 'a.py': 'sum(range(10**11))' } }, lines: [], seed: 1 }]);`,
  );
  const id = await childId;
  expect(isAlive(id)).toBe(true);
  parent.kill('SIGKILL');
  await expect.poll(() => isAlive(id), { timeout: 30_000 }).toBe(false);
});

test.each([
  `fs.readFileSync('notes.txt')`,
  `fs.writeFileSync('notes.txt', '')`,
  `child_process.spawnSync(process.execPath, ['--version'])`,
])("Python's process is refused %s", (script) => {
  const options = [...sandboxOptions(folderWith({})), '--eval', script];
  const cwd = folderWith({ 'notes.txt': 'mine' });
  const { stderr } = spawnSync(process.execPath, options, { cwd, encoding: 'utf8' });
  expect(stderr).toContain('ERR_ACCESS_DENIED');
});
