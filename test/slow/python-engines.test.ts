import { mkdirSync, writeFileSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { pythonAssets } from '../../scripts/python-assets.ts';
import type { RunResult } from '../../src/python/protocol.ts';
import { serveSite } from '../e2e/support/site.ts';
import { pythonInPage, runInPage } from '../python/python-in-page.ts';
import { RUNAWAYS } from '../python/runaways.ts';
import { printed } from '../python/shared-python.ts';
import { ENGINES } from './support/engines.ts';

const FOLDER = '.cache/python-only-site';
let server: Server;

beforeAll(async () => {
  mkdirSync(FOLDER, { recursive: true });
  for (const [name, contents] of await pythonAssets()) writeFileSync(`${FOLDER}/${name}`, contents);
  writeFileSync(`${FOLDER}/404.html`, '<!doctype html><input><button>Go</button>');
  server = await serveSite(FOLDER, '/', 0);
});

afterAll(() => void server.close());

test.each(ENGINES)('Python answers, imports and survives runaways in $name', async ({ open }) => {
  const driver = await open();
  onTestFinished(driver.close);
  await driver.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/404.html`);
  await driver.evaluate(await pythonInPage('/'));
  const run = (source: string, lines?: string[]) =>
    driver.evaluate<RunResult>(runInPage(source, lines));

  await driver.type('input', '2/4\n');
  await driver.click('button');
  const typed = await driver.evaluate<string>('document.querySelector("input").value');
  const source = 'import fractions\nprint(fractions.Fraction(input()))\ninput()';
  const result = await run(source, [typed]);
  expect([printed(result), result.ending.kind]).toEqual(['1/2\n', 'waiting']);

  for (const [name, runaway, ending] of RUNAWAYS) {
    expect((await run(runaway)).ending, name).toMatchObject(ending);
    expect(printed(await run('print(1)')), name).toBe('1\n');
  }
});
