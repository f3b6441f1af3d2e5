import { expect, test } from 'vitest';
import { PRACTICE } from '../../src/python/browser/warm-up.ts';
import { python } from './shared-python.ts';

test('the practice program meets no error', async () => {
  const results = await python.run(PRACTICE.slice(0, 12));
  const endings = results.flatMap((result) => [result, ...result.calls]);
  expect(new Set(endings.map(({ ending }) => ending.kind))).toEqual(
    new Set(['waiting', 'finished']),
  );
});
