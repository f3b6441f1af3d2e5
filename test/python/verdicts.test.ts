// A verdict depends on the program alone. test/slow/slow-programs.test.ts checks the long games whole.
import { afterEach, expect, test, vi } from 'vitest';
import { CHECK_BUDGET } from '../../src/checker/runner.ts';
import type { RunPython, RunResult } from '../../src/python/protocol.ts';
import { checkByPlay, reported, SCANS_EACH_TURN, withWords, wordList } from './habits.ts';
import { python, run } from './shared-python.ts';

afterEach(() => void vi.restoreAllMocks());

const GAME = reported('replit-clear');

test.each(['file-name-case', 'console-title-guarded', 'replit-clear'])(
  '%s passes',
  async (name) => {
    expect((await checkByPlay(reported(name))).verdict).toBe('pass');
  },
);

test('a game that sets its title with no guard passes', async () => {
  const source = reported('console-title-guarded').replace('os.name == "nt"', 'True');
  expect((await checkByPlay(source)).verdict).toBe('pass');
});

test('a Python 2 game is told so, and of no misspelling', async () => {
  const old = reported('old-except-comma');
  const reports = [await checkByPlay(old), await checkByPlay(old.replace(', problem', ''))];
  expect(reports.map(({ faults }) => faults)).toMatchObject([
    [{ place: { line: 5 }, cause: expect.stringContaining('Python 2') }],
    [{ place: { line: 13 }, cause: expect.stringContaining('Python 2') }],
  ]);
  expect(JSON.stringify(reports)).not.toMatch(/Did you mean|Spelling/);
});

test.each([
  ['filters 230,000 words', reported('big-list-filtered'), 230_000],
  ['scans 56,000 words at each turn', SCANS_EACH_TURN, 56_000],
])('a game that %s plays to its end', async (_, source, length) => {
  const program = withWords(source, wordList(length));
  const lines = [...'etaoinshrdlucmfwypvbgkqjxz'];
  expect((await run('', { program, lines })).ending).toEqual({ kind: 'finished' });
});

/** Python, with every result after the first changed in this way. */
function altered(change: () => Partial<RunResult>): RunPython {
  let count = 0;
  return async (requests) =>
    (await python.run(requests)).map((result) => (count++ ? { ...result, ...change() } : result));
}

test.each<[string, () => Partial<RunResult>]>([
  ['one run took too long', () => ({ ending: { kind: 'runaway', limit: 'time', place: null } })],
  ['Python itself stopped', () => ({ ending: { kind: 'crashed', reason: '' } })],
  ['too many steps', () => ({ steps: CHECK_BUDGET.steps / 10 })],
  [
    'more than 5 minutes',
    () => {
      vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 60_000);
      return {};
    },
  ],
])('nothing is blamed on a program when %s', async (why, change) => {
  const { verdict, faults, checks } = await checkByPlay(GAME, '', altered(change));
  expect([verdict, faults]).toEqual(['unchecked', []]);
  for (const { reason } of checks) expect(reason).toMatch(RegExp(`could not finish here.*${why}`));
});
