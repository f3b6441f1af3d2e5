import { expect, test } from 'vitest';
import { programOf } from '../../src/python/program.ts';
import type { Python, RunResult } from '../../src/python/protocol.ts';
import { assembleResult } from '../../src/python/results.ts';
import { sharePython } from '../../src/python/share-python.ts';

const REQUEST = { program: programOf('a.py', ''), lines: [], seed: 1 };
const FINISHED = assembleResult(REQUEST, [
  { events: [], ending: { kind: 'finished' }, value: null },
]);

/** Two runs, one under way and one in line, on a Python that finishes only when told to. */
async function twoRuns() {
  let settle = (results: RunResult[]): void => void results;
  const python: Python = {
    start: async () => {},
    run: () => new Promise((resolve) => (settle = resolve)),
    stop: () => settle([assembleResult(REQUEST, [])]),
  };
  const deal = sharePython(python);
  const shares = [deal(), deal()];
  const runs = shares.map(async (share) => (await share.run([REQUEST]))[0]!.ending.kind);
  const pause = () => new Promise((resolve) => setTimeout(resolve));
  await pause();
  async function finish() {
    await pause();
    settle([FINISHED]);
    return Promise.all(runs);
  }
  return { shares, finish };
}

test.each([
  [0, ['stopped', 'finished']],
  [1, ['finished', 'stopped']],
])('stopping share %i leaves the other’s run alone', async (stopped, endings) => {
  const { shares, finish } = await twoRuns();
  shares[stopped]!.stop();
  expect(await finish()).toEqual(endings);
});
