import type {
  CallResult,
  Ending,
  RunEvent,
  RunRequest,
  RunResult,
} from '../../../python/protocol.ts';
import { describeEnding } from './endings.ts';
import { startOfLastTurn, shownText } from '../../../python/transcript.ts';
import { spellBlanks } from './spoken-blanks.ts';

/**
 * A run in the terminal. Python cannot pause in a page, so each typed line runs the program again
 * from the top, with the same seed and every line so far.
 */
export interface Session {
  readonly request: RunRequest;
  readonly events: readonly RunEvent[];
  readonly ending: Ending;
  /** The results of the calls that Run shows beside the program's own output. */
  readonly calls: readonly CallResult[];
  /** True once a replay has printed something other than what the student had already seen. */
  readonly hasDiverged: boolean;
}

const MOST_SPOKEN = 400;

export function continueSession(session: Session, request: RunRequest, result: RunResult): Session {
  const { events, ending } = result;
  // A run that was cut off from outside brings no transcript back.
  if (events.length === 0 && ending.kind !== 'finished' && ending.kind !== 'error') {
    return { ...session, request, ending };
  }
  const hasDiverged =
    session.hasDiverged || !shownText(events).startsWith(shownText(session.events));
  return { ...session, request, events, ending, hasDiverged };
}

/** What is new since the last typed line, to be read aloud. */
export function describeLastTurn({ events, ending, request }: Session): string {
  const start = startOfLastTurn(events);
  // The first prompt is read anyway, as the name of the field that takes the focus.
  const isFirstPrompt = start === 0 && ending.kind === 'waiting';
  const printed = shownText(events.slice(start, isFirstPrompt ? -1 : undefined));
  const text = spellBlanks(printed.slice(-MOST_SPOKEN));
  return ending.kind === 'waiting' ? text : `${text}\n${describeEnding(ending, request.program)}`;
}
