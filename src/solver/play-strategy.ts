import {
  openingPositions,
  positionsAfter,
  tallyWins,
  type Position,
  type Tally,
} from '../engine/positions.ts';
import { statusOf } from '../engine/round.ts';
import { programOf } from '../python/program.ts';
import type { Files, RunPython } from '../python/protocol.ts';
import type { Contest } from './contest.ts';
import { FILTER, PICK, type StudentPosition, type StudentStep } from './student-calls.ts';

export interface Trial {
  readonly source: string;
  readonly contest: Contest;
  readonly run: RunPython;
  readonly files: Files;
  readonly onProgress: (gamesFinished: number) => void;
}

// Small enough that progress moves and no batch nears Python's time limit.
const BATCH_WORDS = 12_000;
const WORDS_PER_CALL = 40;
// Room for a slow but honest function that looks at every letter of every word several times.
const STEP_BUDGET = 5_000_000;

function takeBatch(waiting: StudentPosition[]): StudentPosition[] {
  const batch: StudentPosition[] = [];
  for (let size = 0; size < BATCH_WORDS;) {
    const position = waiting.pop();
    if (!position) break;
    batch.push(position);
    size += position.kept.length + WORDS_PER_CALL;
  }
  return batch;
}

/** Plays the student's two functions over every word. Throws a StrategyFault at their first slip. */
export async function playStrategy(trial: Trial): Promise<Tally[]> {
  const { source, contest, files } = trial;
  let seed = 0;

  async function ask<Result>(
    step: StudentStep<Result>,
    batch: StudentPosition[],
  ): Promise<Result[]> {
    const calls = batch.map(step.call);
    seed += 1;
    const [result] = await trial.run([
      {
        program: programOf('solver.py', source),
        lines: [],
        seed,
        files,
        calls,
        stepBudget: STEP_BUDGET,
      },
    ]);
    const ending = result?.ending ?? { kind: 'stopped' };
    // A file that breaks before its functions are defined explains itself better than they can.
    const hasLoaded = ending.kind !== 'error' && ending.kind !== 'runaway';
    return batch.map((position, index) =>
      step.read(
        position,
        (hasLoaded && result?.calls[index]) || { events: [], ending, value: null },
      ),
    );
  }

  const opening = openingPositions(contest.words, contest.missesAllowed);
  const waiting = opening.map((position) => ({ ...position, kept: contest.words }));
  const finished: Position[] = [];
  let gamesFinished = 0;
  while (waiting.length > 0) {
    const batch = await ask(FILTER, takeBatch(waiting));
    const letters = await ask(PICK, batch);
    for (const [index, position] of batch.entries()) {
      for (const next of positionsAfter(position, letters[index] ?? '')) {
        if (statusOf(next.round) === 'playing') waiting.push({ ...next, kept: position.kept });
        else {
          finished.push(next);
          gamesFinished += next.family.length;
        }
      }
    }
    trial.onProgress(gamesFinished);
  }
  return tallyWins(finished);
}
