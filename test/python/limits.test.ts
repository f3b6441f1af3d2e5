import { describe, expect, test } from 'vitest';
import { output, printed, python, request, run } from './shared-python.ts';

describe('runaways', () => {
  test('an endless loop ends, keeps its output, and the next run works', async () => {
    const result = await run('print("start")\nwhile True: pass');
    expect(result.ending).toMatchObject({ kind: 'runaway', limit: 'steps', place: { line: 2 } });
    expect(printed(result)).toBe('start\n');
    expect(await output('print(1)')).toBe('1\n');
  });

  test('each answer brings a new allowance of steps', async () => {
    const source = 'while True:\n    for n in range(40): pass\n    input()';
    const { ending } = await run(source, { lines: [...'abcdefgh'], stepBudget: 100 });
    expect(ending.kind).toBe('waiting');
  });

  test('recursion with no loop in it is counted to the end', async () => {
    const source = 'def f(n):\n    return n and f(n - 1) + f(n - 1)\nf(60)';
    expect((await run(source, { stepBudget: 60_000 })).ending).toMatchObject({ limit: 'steps' });
  });

  test('a long run counts the same each time, and leaves the next one traced', async () => {
    const source = 'for n in range(40_000):\n    a = n\n    b = a';
    const [one, two, traced] = await python.run(
      [{}, {}, { trace: true }].map((more) => request(source, more)),
    );
    expect(two!.steps).toBe(one!.steps);
    expect(traced!.trace!.steps.slice(0, 3).map(({ place }) => place.line)).toEqual([1, 2, 3]);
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
