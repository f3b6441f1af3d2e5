import { describe, expect, test } from 'vitest';
import { RUNAWAYS } from './runaways.ts';
import { printed, request, sharedPython } from './shared-python.ts';

const { python, run, output } = sharedPython();

describe('runaways', () => {
  test.each(RUNAWAYS)(
    '%s ends, keeps its output, and the next run works',
    async (_, source, ending) => {
      const result = await run(source);
      expect(result.ending).toMatchObject(ending);
      expect(printed(result)).toMatch(/^start\n/);
      expect(await output('print(1)')).toBe('1\n');
    },
  );

  test.each([
    ['small objects', 'x = []\nwhile True: x.append([[n] for n in [0]] * 500)'],
    ['a file', 'file = open("log", "w")\nwhile True: file.write("x" * 10**6)'],
  ])('filling memory with %s is stopped', async (_, source) => {
    expect((await run(source)).ending).toMatchObject({ kind: 'runaway', limit: 'memory' });
  });

  test('a flood is cut down, but a long list is not', async () => {
    expect(printed(await run('while True: print("x" * 1000)'))).toHaveLength(10_000);
    expect(await output('for n in range(40_000): print("word")')).toHaveLength(200_000);
  });

  test('a batch goes on after an error and stops at a runaway', async () => {
    const sources = ['1 / 0', 'input()', 'while True: pass', 'print(1)'];
    const results = await python.run(sources.map((source) => request(source)));
    const endings = results.map(({ ending }) => ending.kind);
    expect(endings).toEqual(['error', 'waiting', 'runaway', 'stopped']);
  });

  test('a crash is reported, and the next run works', async () => {
    expect((await run('import os; os.abort()')).ending.kind).toBe('crashed');
    expect(await output('print(1)')).toBe('1\n');
  });
});
