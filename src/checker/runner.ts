import type { Ending, Files, Program, RunRequest, RunResult, Script } from '../python/protocol.ts';
import { haltOf, isMishap } from '../python/results.ts';
import { CannotJudge } from './finding.ts';
import type { CheckContext, Evidence } from './report.ts';

/** What one check may spend. The steps are the same on every computer; the minutes are a backstop. */
export const CHECK_BUDGET = { steps: 150_000_000, minutes: 5 };
/** After a run as slow as this, they are sent singly, so that the budget is looked at in time. */
const SLOW_RUN_MS = 500;

export interface Run extends RunResult {
  readonly program: Program;
  readonly script: Script;
}

/** The same game with these lines, and with nothing watched. */
export function replayOf(
  { script: { seed, files, picks } }: Run,
  lines: readonly string[],
): Script {
  return { seed, lines, ...(files && { files }), ...(picks && { picks }) };
}

/** Thrown through the whole check when a run was stopped or ran away. */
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
   * Rejects with a Halt from the first runaway on, or with CannotJudge once the program could not
   * finish here. `game` is what the script sets out to play, to show if it runs away.
   */
  readonly run: (script: Script, game?: Evidence['game']) => Promise<Run>;
}

interface Waiting {
  readonly script: Script;
  readonly game: Evidence['game'];
  readonly resolve: (run: Run) => void;
}

function unfinished(why: string): CannotJudge {
  return new CannotJudge(`The program could not finish here: ${why}.`);
}

/** Scripts given together travel as one batch, and none is run twice. */
export function createRunner(program: Program, context: CheckContext): Runner {
  const runs = new Map<string, Promise<Run>>();
  const queue: Waiting[] = [];
  let sending = Promise.resolve();
  let steps = 0;
  let isSlow = false;
  // Set by the first results, so that loading Python does not count.
  let busyMs: number | undefined;

  /** The results as far as the first run that halts or overspends. */
  async function perform(requests: readonly RunRequest[]): Promise<RunResult[]> {
    const results: RunResult[] = [];
    while (results.length < requests.length && !results.some(haltOf)) {
      if ((busyMs ?? 0) > CHECK_BUDGET.minutes * 60_000) {
        throw unfinished(`playing it took more than ${CHECK_BUDGET.minutes} minutes`);
      }
      const some = requests.slice(results.length, isSlow ? results.length + 1 : undefined);
      const start = performance.now();
      const answered = await context.run(some);
      const elapsed = performance.now() - start;
      if (answered.length < some.length) throw new Error('Python left a request unanswered.');
      busyMs = busyMs === undefined ? 0 : busyMs + elapsed;
      isSlow = elapsed > SLOW_RUN_MS * some.length;
      for (const result of answered) {
        results.push(result);
        if (haltOf(result)) break;
        steps += result.steps;
        if (steps > CHECK_BUDGET.steps) throw unfinished('playing it takes too many steps');
      }
    }
    return results;
  }

  async function send(): Promise<void> {
    const batch = [...queue];
    if (batch.length === 0) return;
    const results = await perform(
      batch.map(({ script }) => ({ ...script, program, files: script.files ?? context.files })),
    );
    for (const [index, { script, game, resolve }] of batch.entries()) {
      const run = { ...(results[index] as RunResult), program, script };
      const ending = haltOf(run);
      if (ending?.kind === 'crashed') throw unfinished('Python itself stopped, twice');
      if (isMishap(ending)) throw unfinished('one run took too long, twice');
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
