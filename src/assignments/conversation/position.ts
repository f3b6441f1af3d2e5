import type { Evidence } from '../../checker/report.ts';
import { replayOf, type Run } from '../../checker/runner.ts';
import type { PythonError, RunEvent } from '../../python/protocol.ts';

/** An answer to one of a game's own questions. `Kind` names those, such as a letter or a length. */
export interface Move<Kind extends string> {
  readonly kind: Kind;
  readonly typed: string;
}

/** Where a program stands after a move, with all that it said on the way. */
export interface Position<Kind extends string> {
  /** Every move so far. */
  readonly moves: readonly Move<Kind>[];
  /** Every line so far, which includes the answers to names, menus and pauses. */
  readonly lines: readonly string[];
  /** What was printed since the last move, up to and including the next of the game's questions. */
  readonly text: string;
  readonly next: Kind | 'over' | 'error';
  readonly error?: PythonError;
  /** The other questions that were answered since the last move, as places among the events. */
  readonly asides: readonly number[];
  /** A run that passes through here, and where `text` starts and ends among its events. */
  readonly run: Run;
  readonly from: number;
  readonly to: number;
}

export function eventsAt({ run, from, to }: Position<string>): readonly RunEvent[] {
  return run.events.slice(from, to);
}

export function lastTyped({ moves }: Position<string>): string {
  return moves.at(-1)?.typed ?? '';
}

/** The last move and the reply to it, with a script that replays exactly that much. */
export function evidenceAt(position: Position<string>, game?: Evidence['game']): Evidence {
  const { run, from, to, lines, error } = position;
  const events = run.events.slice(Math.max(from - 1, 0), to);
  const last = events.at(-1);
  const isAsking = last?.kind === 'input' && to > from && !position.asides.includes(to - 1);
  return {
    ...(game && { game }),
    events: isAsking ? events.with(-1, { ...last, answer: null }) : events,
    ...(error && { error }),
    replay: replayOf(run, lines),
  };
}
