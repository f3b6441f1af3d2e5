import { useEffect, useRef, useState } from 'preact/hooks';
import { ownGame, type OwnGame, type Showing } from '../../assignments/finish-line/own-game.ts';
import type { Options } from '../../checker/report.ts';
import type { Program } from '../../python/protocol.ts';
import { courseFiles, pagePython } from '../../site/page-python.ts';
import { randomSeed } from '../../site/random-seed.ts';

export interface Finished extends Options {
  readonly program: Program;
  /** The id of the assignment that it passed. */
  readonly assignment: string;
}

export interface Playing {
  /** Null until the program has started. */
  readonly showing: Showing | null;
  readonly hasFailed: boolean;
  readonly start: () => void;
  readonly answer: (line: string) => void;
  /** Dropped if, when its turn comes, the program is asking something else. */
  readonly guess: (letter: string) => void;
}

type Step = (game: OwnGame, last: Showing | null) => Promise<Showing> | null;

/** Plays the program as it was at the first call. Lines queue, so a quick typist loses none. */
export function useOwnGame({ program, assignment, settings, playOnly }: Finished): Playing {
  const [showing, setShowing] = useState<Showing | null>(null);
  const [hasFailed, setHasFailed] = useState(false);
  const game = useRef<OwnGame>();
  const queue = useRef(Promise.resolve<Showing | null>(null));

  async function perform(step: Step, last: Showing | null): Promise<Showing | null> {
    try {
      const files = await courseFiles();
      const context = { run: pagePython().run, files, settings, playOnly };
      game.current ??= ownGame(assignment, program, context);
      const next = (await step(game.current, last)) ?? last;
      setShowing(next);
      setHasFailed(false);
      return next;
    } catch {
      setHasFailed(true);
      return last;
    }
  }

  function enqueue(step: Step): void {
    queue.current = queue.current.then((last) => perform(step, last));
  }

  const start = (): void => enqueue((own) => own.start(randomSeed()));
  useEffect(start, []);

  return {
    showing,
    hasFailed,
    start,
    answer: (line) =>
      enqueue((own, last) => (last?.ending.kind === 'waiting' ? own.type(line) : null)),
    guess: (letter) =>
      enqueue((own, last) => (last?.scene.asksForLetter ? own.type(letter) : null)),
  };
}
