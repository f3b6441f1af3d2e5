import { expect, test } from 'vitest';
import { RUNAWAYS } from '../python/runaways.ts';
import { output, printed, run } from '../python/shared-python.ts';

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
