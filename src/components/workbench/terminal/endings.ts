import { explainEnding, isSyntaxError } from '../../../python/explain-error.ts';
import { describePlace } from '../../../python/place.ts';
import type { Ending, Place, Program, PythonError } from '../../../python/protocol.ts';

/** The line to blame for an ending, when there is one. */
export function placeOfEnding(ending: Ending): Place | null {
  if (ending.kind === 'error') return ending.error.place;
  return ending.kind === 'runaway' ? ending.place : null;
}

/** A file that Python cannot read runs no line, so there is nothing to step through. */
export function isUnreadable(error: PythonError | undefined): boolean {
  return error !== undefined && isSyntaxError(error);
}

/** False when calling the file's functions would run away again, or find none defined. */
export function isWorthProbing(ending: Ending): boolean {
  return ending.kind === 'error' ? !isUnreadable(ending.error) : !isBadEnding(ending);
}

export function mayHaveDistantCause(ending: Ending): boolean {
  return ending.kind === 'error' ? !isUnreadable(ending.error) : ending.kind === 'runaway';
}

export function isBadEnding({ kind }: Ending): boolean {
  return kind === 'error' || kind === 'runaway' || kind === 'crashed';
}

/** Without the program, a place is named by its line alone. */
export function endingHeadline(ending: Ending, program?: Program): string {
  const place = placeOfEnding(ending);
  const where = place
    ? ` on ${program ? describePlace(program, place) : `line ${place.line}`}`
    : '';
  switch (ending.kind) {
    case 'finished':
      return 'The program finished.';
    case 'waiting':
      return 'The program is waiting for you to type.';
    case 'stopped':
      return 'You stopped the program.';
    case 'error':
      return `${ending.error.type}${where}.`;
    case 'runaway':
      return `The program was stopped${where}.`;
    case 'crashed':
      return 'Python crashed.';
  }
}

/** The headline and its explanation, to be read aloud. */
export function describeEnding(ending: Ending, program?: Program): string {
  if (!isBadEnding(ending)) return endingHeadline(ending);
  const message = ending.kind === 'error' ? ` ${ending.error.message}.` : '';
  return `${endingHeadline(ending, program)}${message} ${explainEnding(ending) ?? ''}`;
}
