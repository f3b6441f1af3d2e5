import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { stockFile } from '../../src/python/build/build-stock.ts';
import { findAssets } from '../../src/python/node/assets.ts';

vi.stubEnv('STOCK_PYODIDE', '1');

const vitest = (...words: string[]) =>
  execFileSync(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', ...words], {
    encoding: 'utf8',
  });

test("the stock build holds Pyodide's script whole", async () => {
  const built = readFileSync(join(await findAssets(), 'python.wasm'));
  expect(built.includes(stockFile('pyodide.asm.mjs'))).toBe(true);
});

test('on the stock build, programs run, stay apart and get their verdicts', () => {
  const names = 'running results limits isolation desktop notebook pyplot explain-error verdicts';
  const files = names.split(' ').map((name) => `test/python/${name}.test.ts`);
  expect(vitest('--maxWorkers=1', ...files)).toMatch(/9 passed/);
});

test('the stock build runs in Chromium', () => {
  const slow = ['--config', 'vitest.slow.config.ts', 'test/slow/python-engines.test.ts'];
  expect(vitest(...slow, '-t', 'Chromium')).toMatch(/1 passed/);
});
