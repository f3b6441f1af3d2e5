import { expect, test } from 'vitest';
import { deriveCalls } from '../../src/assignments/cases/derived-calls.ts';
import { python } from '../python/shared-python.ts';

/** The arguments of each derived call, with tuples as arrays. */
async function derived<Arguments>(...codes: string[]): Promise<Arguments[]> {
  const calls = await deriveCalls(
    codes.map((code) => ({ code })),
    python.run,
  );
  expect(calls.filter(({ code }) => codes.includes(code))).toEqual([]);
  return calls.map(({ code }) =>
    JSON.parse(code.slice(1).replaceAll(/,?\)/g, ']').replaceAll('(', '[').replaceAll("'", '"')),
  );
}

const isDistinct = (items: unknown[]) => new Set(items).size === items.length;

test('order, distinctness and sign are kept, and short lists are tried', async () => {
  const calls = await derived<[number[]]>('f([1, 4, 9])', 'f([2, 3, 5, 8, 20])');
  expect(calls).toHaveLength(100);
  for (const [list] of calls) {
    expect(list).toEqual([...new Set(list)].sort((a, b) => a - b));
    expect(list[0]).toBeGreaterThan(0);
  }
  expect(calls[0]![0]).toHaveLength(1);
});

test('what one case breaks is not kept', async () => {
  const lists = (await derived<[number[]]>('f([3, 3, -1])', 'f([])', 'f([1, 2])')).flat();
  expect(lists.some((list) => !isDistinct(list))).toBe(true);
  expect(lists.some(([first = 0, second = 0]) => first > second)).toBe(true);
  expect(lists.flat().some((item) => item < 0)).toBe(true);
});

test('a count stays within its list', async () => {
  const calls = await derived<[number[], number]>('f([9, 7, 8, 7], 2)', 'f([5, 6, 30], 0)');
  expect(calls.filter(([list, count]) => count < 0 || count > list.length)).toEqual([]);
  expect(calls.some(([list, count]) => count === list.length)).toBe(true);
});

test('each field of a record keeps its own values, and a member stays one', async () => {
  const calls = await derived<[string, [string, number][]]>(
    "f('red', [('red', 30), ('blue', 12), ('red', 21)])",
    "f('blue', [('green', 17), ('blue', 40)])",
  );
  expect(calls).toHaveLength(100);
  for (const [colour, rows] of calls) {
    expect(rows.map(([name]) => name)).toContain(colour);
    expect(['red', 'blue', 'green']).toEqual(expect.arrayContaining(rows.map(([name]) => name)));
    expect(isDistinct(rows.map(([, size]) => size))).toBe(true);
  }
});

test('two bounds stay in order', async () => {
  const calls = await derived<[number, number]>('f(1, 9)', 'f(6, 7)', 'f(-3, 2)');
  expect(calls.length).toBeGreaterThan(20);
  expect(calls.filter(([low, high]) => low > high)).toEqual([]);
});

test('what is not a literal is copied, and a call with typed lines is left alone', async () => {
  const calls = await deriveCalls(
    [{ code: 'f(range(3), by=1)' }, { code: 'f(range(3), by=4)' }, { code: 'g(1)', lines: ['a'] }],
    python.run,
  );
  expect(calls.map(({ code }) => code)).toEqual([2, 3, 5].map((by) => `f(range(3), by=${by})`));
});
