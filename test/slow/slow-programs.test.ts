import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { ChildProcess } from 'node:child_process';
import { expect, test } from 'vitest';
import { createNodePython } from '../../src/python/node/node-python.ts';
import { checkByPlay, reported, SCANS_EACH_TURN, wordList } from '../python/habits.ts';

const FILTERS = reported('big-list-filtered');

test.each([
  ['filters 230,000 words', FILTERS, 230_000],
  ['scans 56,000 words at each turn', SCANS_EACH_TURN, 56_000],
])('a game that %s passes', async (_, source, length) => {
  expect((await checkByPlay(source, wordList(length))).verdict).toBe('pass');
});

test('an endless loop beside a long list fails, on its line', async () => {
  const source = FILTERS.replace('lives = 6', '$&\nwhile lives: guessed = []');
  const { faults } = await checkByPlay(source, wordList(230_000));
  expect(faults).toMatchObject([{ mistake: 'runaway', place: { line: 13 } }]);
});

test("a correct game passes though Python's process stalls", async () => {
  const children: ChildProcess[] = [];
  const keep = (message: unknown) => children.push((message as { process: ChildProcess }).process);
  const python = createNodePython();
  subscribe('child_process', keep);
  await python.start();
  unsubscribe('child_process', keep);
  children[0]!.kill('SIGSTOP');
  expect((await checkByPlay(reported('replit-clear'), '', python.run)).verdict).toBe('pass');
  expect(children[0]!.signalCode).toBe('SIGKILL');
  python.stop();
});
