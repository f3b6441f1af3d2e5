import { CannotTell } from '../../checker/finding.ts';
import type { Evidence } from '../../checker/report.ts';
import { replayOf, type Run } from '../../checker/runner.ts';
import type { PythonError, RunEvent } from '../../python/protocol.ts';

/** An answer to one of a game's own questions. `Kind` names those, such as a letter or a length. */
export interface Move<Kind extends string> {
  readonly kind: Kind;
  readonly typed: string;
}

/** The word in play, and every move since it was chosen. */
export interface Secret {
  readonly word: string;
  readonly guesses: readonly string[];
  /** The letters that the player did not have to guess. */
  readonly given?: readonly string[];
}

/** The way to some point in a program. */
export interface Path<Kind extends string> {
  /** Every move so far. */
  readonly moves: readonly Move<Kind>[];
  /** Every line so far, which includes the answers to names, menus and pauses. */
  readonly lines: readonly string[];
  /** Where the reply to the last move starts among a run's events. */
  readonly from: number;
  /** Where that move was made. */
  readonly before?: Position<Kind>;
  readonly secret?: Secret;
}

/** Where a program stands after a move, with all that it said on the way. */
export interface Position<Kind extends string = string> extends Path<Kind> {
  /** What was printed since the last move, up to and including the next of the game's questions. */
  readonly text: string;
  readonly next: Kind | 'over' | 'error';
  readonly error?: PythonError;
  /** The other questions that were answered since the last move, as places among the events. */
  readonly asides: readonly number[];
  /** A run that passes through here, and where `text` ends among its events. */
  readonly run: Run;
  readonly to: number;
}

export function eventsAt({ run, from, to }: Position): readonly RunEvent[] {
  return run.events.slice(from, to);
}

export function lastTyped({ moves }: Position): string {
  return moves.at(-1)?.typed ?? '';
}

/** What was played, provided that play got there. An error is for the `runs` check to report. */
export function unbroken<Reached extends { readonly error?: PythonError }>(
  reached: Reached | undefined,
): Reached {
  if (!reached) throw new CannotTell('The game ended before this could be tried.');
  if (reached.error) throw new CannotTell('An error stopped the game that tests this.');
  return reached;
}

/** The last move and the reply to it, with a script that replays exactly that much. */
export function evidenceAt({ run, from, to, lines, error, asides, secret }: Position): Evidence {
  const events = run.events.slice(Math.max(from - 1, 0), to);
  const last = events.at(-1);
  const isAsking = last?.kind === 'input' && to > from && !asides.includes(to - 1);
  return {
    ...(secret && { game: { word: secret.word, guesses: secret.guesses } }),
    events: isAsking ? events.with(-1, { ...last, answer: null }) : events,
    ...(error && { error }),
    replay: replayOf(run, lines),
  };
}
