import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createPython } from '../../src/python/create-python.ts';
import { died } from '../../src/python/messages.ts';
import { request } from './shared-python.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const FINISHED = { kind: 'part', events: [], ending: { kind: 'finished' }, value: null };
const SEEN = {
  trace: null,
  returns: [],
  heldWords: [],
  holders: [],
  variables: {},
  picks: [],
  steps: 0,
};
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
  const ending = async (signal?: AbortSignal) =>
    (await python.run([request('')], signal))[0]!.ending;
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

const READY = { kind: 'ready' };
const ANSWER = [FINISHED, DONE, { kind: 'idle' }];

test.each([
  ['starting', [], [READY]],
  ['running a batch that soon ends', [READY], ANSWER],
  ['downloading the library', [READY, { kind: 'needs-library' }, { kind: 'idle' }], []],
])('aborting while %s rejects that turn, and keeps the sandbox', async (_, before, after) => {
  const { say, ending, listeners } = scriptedPython();
  const stopping = new AbortController();
  const stopped = expect(ending(stopping.signal)).rejects.toBe('Stop');
  const next = ending();
  await say(...before);
  stopping.abort('Stop');
  await say(...after, ...ANSWER);
  await stopped;
  expect(await next).toEqual({ kind: 'finished' });
  expect(listeners).toHaveLength(1);
});

test('an aborted batch that does not end costs its sandbox, and the next turn gets a new one', async () => {
  const { say, ending, destroy } = scriptedPython();
  const stopping = new AbortController();
  const stopped = expect(ending(stopping.signal)).rejects.toBe('Stop');
  const next = ending();
  await say(READY);
  stopping.abort('Stop');
  await vi.advanceTimersByTimeAsync(1_000);
  await stopped;
  await say(READY, ...ANSWER);
  expect(await next).toEqual({ kind: 'finished' });
  expect(destroy).toHaveBeenCalledOnce();
});

test('aborting a turn that is in line leaves the running one alone', async () => {
  const { say, ending, destroy } = scriptedPython();
  const running = ending();
  const stopped = expect(ending(AbortSignal.abort('Stop'))).rejects.toBe('Stop');
  await say(READY);
  await vi.advanceTimersByTimeAsync(5_000);
  await say(...ANSWER);
  await stopped;
  expect(await running).toEqual({ kind: 'finished' });
  expect(destroy).not.toHaveBeenCalled();
});

test.each([
  ['starting', []],
  ['running', [READY]],
])('releasing Python while %s ends the run, and starts no other', async (_, replies) => {
  const { python, say, ending, listeners } = scriptedPython();
  const result = ending();
  await say(...replies);
  python.stop();
  expect(await result).toEqual({ kind: 'stopped' });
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
