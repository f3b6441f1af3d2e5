import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createPython } from '../../src/python/create-python.ts';
import { died } from '../../src/python/messages.ts';
import { request } from './shared-python.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const FINISHED = { kind: 'part', events: [], ending: { kind: 'finished' }, value: null };
const SEEN = { trace: null, returns: [], heldWords: [], holders: [], variables: {}, steps: 0 };
const DONE = { kind: 'done', seen: SEEN };

/** A Python whose sandboxes say only what the test tells them to. */
function scriptedPython(loadRestOfLibrary = () => new Promise<Uint8Array>(() => {})) {
  const listeners: ((message: unknown) => void)[] = [];
  const destroy = vi.fn();
  const launch = (listener: (message: unknown) => void) => {
    listeners.push(listener);
    return { send() {}, destroy };
  };
  async function say(...replies: (object | string)[]) {
    await vi.advanceTimersByTimeAsync(0);
    for (const reply of replies) {
      listeners.at(-1)!(typeof reply === 'string' ? reply : JSON.stringify(reply));
      await vi.advanceTimersByTimeAsync(0);
    }
  }
  const python = createPython({ launch, loadRestOfLibrary });
  const ending = async () => (await python.run([request('')]))[0]!.ending;
  return { python, say, ending, destroy, listeners };
}

test('the watchdog counts neither start-up nor a long run that shows progress', async () => {
  const { say, ending } = scriptedPython();
  const result = ending();
  await vi.advanceTimersByTimeAsync(600_000);
  await say({ kind: 'ready' });
  for (let beat = 0; beat < 10; beat++) {
    await vi.advanceTimersByTimeAsync(9_000);
    await say({ kind: 'heartbeat' });
  }
  await say(FINISHED, DONE, { kind: 'idle' });
  expect(await result).toEqual({ kind: 'finished' });
});

test('a run that goes silent once is run again, in a new sandbox', async () => {
  const { say, ending, listeners } = scriptedPython();
  const result = ending();
  await say({ kind: 'ready' });
  await vi.advanceTimersByTimeAsync(15_000);
  await say({ kind: 'ready' }, FINISHED, DONE, { kind: 'idle' });
  expect(await result).toEqual({ kind: 'finished' });
  expect(listeners).toHaveLength(2);
});

test('the watchdog blames the call that went silent twice, and keeps the earlier ones', async () => {
  const { python, say, destroy } = scriptedPython();
  const calls = ['a', 'b', 'c'].map((name) => ({ code: `${name}()` }));
  const results = python.run([request('', { calls }), request('')]);
  for (let tries = 0; tries < 2; tries++) {
    await say({ kind: 'ready' }, FINISHED, FINISHED);
    await vi.advanceTimersByTimeAsync(11_000);
  }
  const [first, second] = await results;
  const endings = [first!, ...first!.calls, second!].map(({ ending }) => ending.kind);
  expect(endings).toEqual(['finished', 'finished', 'runaway', 'stopped', 'stopped']);
  expect(destroy).toHaveBeenCalledTimes(2);
});

test('a run that shows progress still ends after two minutes', async () => {
  const { say, ending, destroy } = scriptedPython();
  void ending();
  await say({ kind: 'ready' });
  for (let beat = 0; beat < 14; beat++) {
    await say({ kind: 'heartbeat' });
    await vi.advanceTimersByTimeAsync(9_000);
  }
  expect(destroy).toHaveBeenCalledOnce();
});

test.each([
  ['starting', []],
  ['running', [{ kind: 'ready' }]],
  ['downloading the library', [{ kind: 'ready' }, { kind: 'needs-library' }, { kind: 'idle' }]],
])('stop ends the run, and those waiting behind it, while %s', async (_, replies) => {
  const { python, say, ending, listeners } = scriptedPython();
  const results = Promise.all([ending(), ending()]);
  await say(...replies);
  python.stop();
  expect(await results).toEqual([{ kind: 'stopped' }, { kind: 'stopped' }]);
  expect(listeners).toHaveLength(1);
});

test('a failed start rejects, and the next call tries again', async () => {
  const { say, ending } = scriptedPython();
  const failure = expect(ending()).rejects.toThrow('No network.');
  await say(died('No network.'));
  await failure;
  const result = ending();
  await say({ kind: 'ready' }, FINISHED, DONE, { kind: 'idle' });
  expect(await result).toEqual({ kind: 'finished' });
});

test.each([
  'not JSON',
  { kind: 'constructor' },
  { ...FINISHED, events: [{ kind: 'output', text: 1 }] },
  { ...FINISHED, ending: { kind: 'error' } },
  { kind: 'done', seen: { ...SEEN, trace: { steps: [{}], isCutShort: false } } },
  { kind: 'idle' },
])('the reply %j counts as a crash', async (reply) => {
  const { say, ending } = scriptedPython();
  const result = ending();
  await say({ kind: 'ready' }, reply, { kind: 'ready' }, reply);
  expect(await result).toMatchObject({ kind: 'crashed' });
});
