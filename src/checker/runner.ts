import type { Ending, RunRequest, RunResult } from '../python/protocol.ts';
import type { CheckContext } from './report.ts';

/** Thrown through the whole check when a run was stopped, ran away or killed Python. */
export class Halt extends Error {
  readonly request: RunRequest;
  readonly result: RunResult;
  readonly ending: Ending;

  constructor(request: RunRequest, result: RunResult, ending: Ending) {
    super(`A run ended as ${ending.kind}.`);
    this.request = request;
    this.result = result;
    this.ending = ending;
  }
}

export interface Run extends RunResult {
  readonly request: RunRequest;
}

/** Runs the program under check. Rejects with a Halt from the first runaway on. */
export type Runner = (request: Omit<RunRequest, 'source' | 'files'>) => Promise<Run>;

interface Waiting {
  readonly request: RunRequest;
  readonly resolve: (run: Run) => void;
}

function haltingEnding(result: RunResult): Ending | undefined {
  const endings = [result.ending, ...result.calls.map((call) => call.ending)];
  return (
    endings.find(({ kind }) => kind === 'runaway' || kind === 'crashed') ??
    endings.find(({ kind }) => kind === 'stopped')
  );
}

/** Requests made together travel as one batch, and no request is run twice. */
export function createRunner(source: string, context: CheckContext): Runner {
  const runs = new Map<string, Promise<Run>>();
  const queue: Waiting[] = [];
  let sending = Promise.resolve();

  async function send(): Promise<void> {
    const batch = [...queue];
    if (batch.length === 0) return;
    const results = await context.run(batch.map(({ request }) => request));
    for (const [index, { request, resolve }] of batch.entries()) {
      const result = results[index];
      if (!result) throw new Error('Python gave fewer results than it was sent requests.');
      const ending = haltingEnding(result);
      if (ending) throw new Halt(request, result, ending);
      resolve({ ...result, request });
    }
    queue.splice(0, batch.length);
  }

  return (partial) => {
    const key = JSON.stringify(partial);
    const run =
      runs.get(key) ??
      new Promise<Run>((resolve, reject) => {
        queue.push({ request: { ...partial, source, files: context.files }, resolve });
        // Once a batch has failed, the chain stays rejected and nothing more is sent.
        sending = sending.then(send);
        sending.catch(reject);
      });
    runs.set(key, run);
    return run;
  };
}
