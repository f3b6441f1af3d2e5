import type { Connection } from './connection.ts';
import type { Batch } from './messages.ts';
import type { CallResult, RunEvent, RunResult } from './protocol.ts';
import { assembleResult } from './results.ts';

export interface BatchOutcome {
  /** For the first requests, as many as this sandbox got through. */
  readonly results: readonly RunResult[];
  readonly needsLibrary: boolean;
}

/** Gives a batch to a sandbox and gathers its replies. Closes a sandbox that is no longer clean. */
export async function runBatch(connection: Connection, batch: Batch): Promise<BatchOutcome> {
  const stopWatching = connection.watch();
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
