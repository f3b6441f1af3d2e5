// A student plays their own program. Python cannot pause, so each line replays it from the top.
import type { Figure } from '../../charts/figure.ts';
import type { CheckContext } from '../../checker/report.ts';
import { createRunner } from '../../checker/runner.ts';
import type { Program, RunPython, RunResult } from '../../python/protocol.ts';
import { haltOf } from '../../python/results.ts';
import { EMPTY_SCENE, type Scene, type Spectator } from './scene.ts';
import { spectatorFor } from './spectators.ts';

// Past this, finding out what one line did would keep the player waiting.
const MOST_RUNS_FOR_A_LINE = 400;

export interface Showing extends Pick<RunResult, 'events' | 'ending'> {
  readonly scene: Scene;
  readonly figure: Figure | null;
  /** The board could not follow the program, so only its messages are shown. */
  readonly hasLostTrack: boolean;
}

export interface OwnGame {
  /** Runs the program from its first line. The plot stays. */
  readonly start: (seed: number) => Promise<Showing>;
  readonly type: (line: string) => Promise<Showing>;
}

/** Call it once at a time. A call rejects, and changes nothing, when Python cannot be loaded. */
export function ownGame(assignment: string, program: Program, context: CheckContext): OwnGame {
  let runsLeft = 0;
  const run: RunPython = (requests) => {
    runsLeft -= requests.length;
    return runsLeft < 0 ? Promise.reject(new Error('Too many runs.')) : context.run(requests);
  };
  const newSpectator = (): Spectator =>
    spectatorFor(assignment, createRunner(program, { ...context, run }), context);
  let spectator = newSpectator();
  let script = { seed: 0, lines: [] as readonly string[] };
  let scene: Scene | null = EMPTY_SCENE;
  let figure: Figure | null = null;

  async function show(next: typeof script): Promise<Showing> {
    // Not through a runner, which gives up for good after one endless loop.
    const [result] = await context.run([{ ...next, program, files: context.files }]);
    if (!result) throw new Error('Python gave no result.');
    script = next;
    runsLeft = MOST_RUNS_FOR_A_LINE;
    const { events, ending } = result;
    if (scene && !haltOf(result)) {
      scene = await spectator.see({ ...result, program, script }).catch(() => null);
    } else if (scene) {
      scene = { ...scene, asksForLetter: false };
    }
    figure = spectator.figure() ?? figure;
    return { events, ending, scene: scene ?? EMPTY_SCENE, figure, hasLostTrack: !scene };
  }

  return {
    start(seed) {
      if (!scene) spectator = newSpectator();
      scene = EMPTY_SCENE;
      return show({ seed, lines: [] });
    },
    type: (line) => show({ ...script, lines: [...script.lines, line] }),
  };
}
