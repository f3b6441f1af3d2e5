import type {
  CallResult,
  Ending,
  RunEvent,
  RunRequest,
  RunResult,
} from '../../../python/protocol.ts';
import { shownText, startOfLastTurn } from '../../../python/transcript.ts';
import { describeEnding } from './endings.ts';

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

// A line that ends in a word such as `-pp--` or `_ p p _ _`, alone or after a label.
const WORD_LINE = /(?<=^|: )(?:[\p{Ll}_*-]{2,30}|[\p{L}_*-](?: [\p{L}_*-]){1,29}) ?$/gmu;
const BLANK = /[_*-]/;

/** Spells out each word with blanks in it, because screen readers pass over punctuation. */
export function spellBlanks(text: string): string {
  return text.replace(WORD_LINE, (word) => {
    if (!BLANK.test(word)) return word;
    const places = [...word.replaceAll(' ', '')];
    return `${places.map((place) => (BLANK.test(place) ? 'blank' : place)).join(', ')}.`;
  });
}
