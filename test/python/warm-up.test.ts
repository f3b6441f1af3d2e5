import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { warmUpWhenIdle } from '../../src/python/browser/warm-up.ts';
import { python as real, request } from './shared-python.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function slowPython() {
  const run = vi.fn(() => new Promise<[]>((resolve) => setTimeout(resolve, 100, [])));
  return { run, python: warmUpWhenIdle({ run, start: async () => {}, stop() {} }) };
}

test('a student’s run ends the practice, and starting again does not bring it back', async () => {
  const { run, python } = slowPython();
  await python.start();
  await vi.advanceTimersByTimeAsync(650);
  expect(run).toHaveBeenCalledTimes(2);
  void python.run([request('')]);
  await python.start();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(run).toHaveBeenCalledTimes(3);
});

test('a stopped Python is not started again for practice', async () => {
  const { run, python } = slowPython();
  await python.start();
  python.stop();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(run).not.toHaveBeenCalled();
});

test('the practice comes to an end, and its program meets no error', async () => {
  const { run, python } = slowPython();
  await python.start();
  await vi.runAllTimersAsync();
  vi.useRealTimers();
  const results = await real.run(run.mock.lastCall[0]);
  const endings = results.flatMap((result) => [result, ...result.calls]);
  expect(new Set(endings.map(({ ending }) => ending.kind))).toEqual(
    new Set(['waiting', 'finished']),
  );
});
