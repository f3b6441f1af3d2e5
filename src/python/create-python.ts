import { Connection, type Platform } from './connection.ts';
import type { CallResult, Python, RunRequest, RunResult } from './protocol.ts';
import { assembleResult, haltOf, isMishap } from './results.ts';
import { runBatch } from './run-batch.ts';

const NO_RESULT: CallResult = {
  events: [],
  ending: { kind: 'crashed', reason: 'Python gave no result.' },
  value: null,
};

function unlessStopped<Value>(work: Promise<Value>, stop: AbortSignal): Promise<Value | undefined> {
  return new Promise((resolve, reject) => {
    stop.addEventListener('abort', () => resolve(undefined), { once: true });
    work.then(resolve, reject);
  });
}

/**
 * Keeps one sandbox alive, takes batches in turn, and replaces the sandbox when it must. A run that
 * meets a mishap gets a second try in a new one.
 */
export function createPython(platform: Platform): Python {
  let connection: Connection | undefined;
  let restOfLibrary: Uint8Array | undefined;
  let lastInLine: Promise<unknown> = Promise.resolve();
  let stopping = new AbortController();
  let waiters = 0;

  async function connect(): Promise<Connection> {
    if (!connection?.isUsable) {
      connection?.close();
      connection = new Connection(platform);
    }
    const current = connection;
    await current.ready;
    return current;
  }

  async function whileBusy<Result>(work: () => Promise<Result>): Promise<Result> {
    waiters++;
    connection?.sandbox.setBusy?.(true);
    try {
      return await work();
    } finally {
      waiters--;
      connection?.sandbox.setBusy?.(waiters > 0);
    }
  }

  async function runAll(requests: readonly RunRequest[], stop: AbortSignal): Promise<RunResult[]> {
    const results: RunResult[] = [];
    let delivery: Uint8Array | undefined;
    let repeated = -1;
    for (;;) {
      const next = requests[results.length];
      const isCutOff = results.some((result, index) => !requests[index]?.trial && haltOf(result));
      if (!next || isCutOff || stop.aborted) break;
      const batch = { requests: requests.slice(results.length), restOfLibrary: delivery };
      const outcome = await runBatch(await connect(), batch);
      results.push(...outcome.results);
      if (outcome.results.length > 0) {
        delivery = undefined;
      } else if (delivery || !outcome.needsLibrary) {
        results.push(assembleResult(next, [NO_RESULT]));
      }
      const last = outcome.results.at(-1);
      if (last && isMishap(haltOf(last)) && repeated < results.length) {
        repeated = results.length;
        results.pop();
      }
      if (outcome.needsLibrary) {
        delivery = restOfLibrary ??= await unlessStopped(platform.loadRestOfLibrary(), stop);
      }
    }
    return requests.map((request, index) => results[index] ?? assembleResult(request, []));
  }

  return {
    start: () => whileBusy(async () => void (await connect())),
    run(requests) {
      const { signal } = stopping;
      const turn = lastInLine.then(() => whileBusy(() => runAll(requests, signal)));
      lastInLine = turn.catch(() => {});
      return turn;
    },
    stop() {
      stopping.abort();
      stopping = new AbortController();
      connection?.close();
    },
  };
}
