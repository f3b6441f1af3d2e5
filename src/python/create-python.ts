import { Connection, type Platform } from './connection.ts';
import type { Batch } from './messages.ts';
import type { CallResult, Python, RunEvent, RunRequest, RunResult } from './protocol.ts';
import { assembleResult, haltOf, isMishap } from './results.ts';

const NO_RESULT: CallResult = {
  events: [],
  ending: { kind: 'crashed', reason: 'Python gave no result.' },
  value: null,
};

function untilAborted<Value>(work: Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason as Error), { once: true });
    work.then(resolve, reject);
  });
}

interface BatchOutcome {
  /** For the first requests, as many as this sandbox got through. */
  readonly results: readonly RunResult[];
  readonly needsLibrary: boolean;
}

/** Gives a batch to a sandbox and gathers its replies. Closes a sandbox that is no longer clean. */
async function runBatch(
  connection: Connection,
  batch: Batch,
  signal: AbortSignal,
): Promise<BatchOutcome> {
  signal.throwIfAborted();
  const stopWatching = connection.watch(signal);
  try {
    connection.sandbox.send(batch);
    return await gather(connection, batch);
  } finally {
    stopWatching();
  }
}

async function gather(connection: Connection, { requests }: Batch): Promise<BatchOutcome> {
  const results: RunResult[] = [];
  let parts: CallResult[] = [];
  let liveEvents: RunEvent[] = [];
  let needsLibrary = false;
  for (;;) {
    const reply = await connection.next();
    const request = requests[results.length];
    switch (reply.kind) {
      case 'event':
        liveEvents.push(reply.event);
        break;
      case 'part':
        parts.push({ events: reply.events, ending: reply.ending, value: reply.value });
        liveEvents = [];
        break;
      case 'done':
        if (request) results.push(assembleResult(request, parts, reply.seen));
        parts = [];
        break;
      case 'needs-library':
        needsLibrary = true;
        break;
      case 'died':
        parts.push({ events: liveEvents, ending: reply.ending, value: null });
        if (request) results.push(assembleResult(request, parts));
        connection.close();
        return { results, needsLibrary: false };
      case 'spoiled':
        connection.close();
        return { results, needsLibrary };
      case 'idle':
        return { results, needsLibrary };
    }
  }
}

/**
 * Keeps one sandbox alive, takes batches in turn, and replaces the sandbox when it must. A run that
 * meets a mishap gets a second try in a new one.
 */
export function createPython(platform: Platform): Python {
  let connection: Connection | undefined;
  let restOfLibrary: Uint8Array | undefined;
  let lastInLine: Promise<unknown> = Promise.resolve();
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

  async function runAll(
    requests: readonly RunRequest[],
    signal: AbortSignal,
  ): Promise<RunResult[]> {
    signal.throwIfAborted();
    const results: RunResult[] = [];
    let delivery: Uint8Array | undefined;
    let repeated = -1;
    for (;;) {
      const next = requests[results.length];
      const isCutOff = results.some((result, index) => !requests[index]?.trial && haltOf(result));
      if (!next || isCutOff) break;
      const batch = { requests: requests.slice(results.length), restOfLibrary: delivery };
      const outcome = await runBatch(await connect(), batch, signal);
      signal.throwIfAborted();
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
        delivery = restOfLibrary ??= await untilAborted(platform.loadRestOfLibrary(), signal);
      }
    }
    return requests.map((request, index) => results[index] ?? assembleResult(request, []));
  }

  return {
    start: () => whileBusy(async () => void (await connect())),
    run(requests, signal = new AbortController().signal) {
      const turn = lastInLine.then(() => whileBusy(() => runAll(requests, signal)));
      lastInLine = turn.catch(() => {});
      return turn;
    },
    stop: () => connection?.close(),
  };
}
