import type { Ending, Files, Program, RunResult, Script } from '../python/protocol.ts';
import { haltOf } from '../python/results.ts';
import type { CheckContext, Evidence } from './report.ts';

export interface Run extends RunResult {
  readonly program: Program;
  readonly script: Script;
}

/** The same game with these lines, and with nothing watched. */
export function replayOf({ script: { seed, files } }: Run, lines: readonly string[]): Script {
  return { seed, lines, ...(files && { files }) };
}

/** Thrown through the whole check when a run was stopped, ran away or killed Python. */
export class Halt extends Error {
  readonly run: Run;
  readonly ending: Ending;
  readonly game: Evidence['game'];

  constructor(run: Run, ending: Ending, game: Evidence['game']) {
    super(`A run ended as ${ending.kind}.`);
    this.run = run;
    this.ending = ending;
    this.game = game;
  }
}

export interface Runner {
  readonly program: Program;
  /** The course's files. */
  readonly files: Files;
  /**
   * Rejects with a Halt from the first runaway on. `game` is what the script sets out to play, to
   * show if it runs away.
   */
  readonly run: (script: Script, game?: Evidence['game']) => Promise<Run>;
}

interface Waiting {
  readonly script: Script;
  readonly game: Evidence['game'];
  readonly resolve: (run: Run) => void;
}

/** Scripts given together travel as one batch, and none is run twice. */
export function createRunner(program: Program, context: CheckContext): Runner {
  const runs = new Map<string, Promise<Run>>();
  const queue: Waiting[] = [];
  let sending = Promise.resolve();

  async function send(): Promise<void> {
    const batch = [...queue];
    if (batch.length === 0) return;
    const results = await context.run(
      batch.map(({ script }) => ({ ...script, program, files: script.files ?? context.files })),
    );
    for (const [index, { script, game, resolve }] of batch.entries()) {
      const result = results[index];
      if (!result) throw new Error('Python gave fewer results than it was sent requests.');
      const run = { ...result, program, script };
      const ending = haltOf(result);
      if (ending) throw new Halt(run, ending, game);
      resolve(run);
    }
    queue.splice(0, batch.length);
  }

  function run(script: Script, game?: Evidence['game']): Promise<Run> {
    const key = JSON.stringify(script);
    const running =
      runs.get(key) ??
      new Promise<Run>((resolve, reject) => {
        queue.push({ script, game, resolve });
        // Once a batch has failed, the chain stays rejected and nothing more is sent.
        sending = sending.then(send);
        sending.catch(reject);
      });
    runs.set(key, running);
    return running;
  }

  return { program, files: context.files, run };
}
