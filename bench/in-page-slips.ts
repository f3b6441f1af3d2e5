import { findSlips } from '../src/advice/slips/find-slips.ts';

const LINES = 200;
const SLIP = 'print(never_defined)';

/** The first reading in a new page, which is the slowest. */
export function slips({ modelAnswer }: { modelAnswer: string }): number {
  const lines = modelAnswer.repeat(LINES).split('\n', LINES - 1);
  const source = [SLIP, ...lines].join('\n');
  const start = performance.now();
  const found = findSlips(source);
  const milliseconds = performance.now() - start;
  if (found[0]?.kind !== 'undefined') throw new Error('The slip on line 1 was not found.');
  return milliseconds;
}
