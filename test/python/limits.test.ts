import { describe, expect, test } from 'vitest';
import { output, printed, python, request, run } from './shared-python.ts';

describe('runaways', () => {
  test('an endless loop ends, keeps its output, and the next run works', async () => {
    const result = await run('print("start")\nwhile True: pass');
    expect(result.ending).toMatchObject({ kind: 'runaway', limit: 'steps', place: { line: 2 } });
    expect(printed(result)).toBe('start\n');
    expect(await output('print(1)')).toBe('1\n');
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

  test('a batch goes on after a trial that runs away', async () => {
    const trials = ['while True: pass', 'print(1)'].map((source) =>
      request('', { trial: { 'hangman.py': source }, stepBudget: 10 }),
    );
    const endings = (await python.run(trials)).map(({ ending }) => ending.kind);
    expect(endings).toEqual(['runaway', 'finished']);
  });

  test('a crash is reported, and the next run works', async () => {
    expect((await run('import os; os.abort()')).ending.kind).toBe('crashed');
    expect(await output('print(1)')).toBe('1\n');
  });
});
