import { describeEnding } from '../terminal/endings.ts';
import { shownText } from '../../../python/transcript.ts';
import { lastEnding, momentAt, type Recording } from './moments.ts';

export function lineText(source: string, line: number): string {
  return source.split(/\r\n?|\n/)[line - 1]?.trim() ?? '';
}

/** What the line before did, and which line is next, to be read aloud. */
export function describeMoment({ source, result }: Recording, place: number): string {
  const { line, locals, globals, events } = momentAt(result, place);
  const before = place === 0 ? [] : momentAt(result, place - 1).events;
  const printed = shownText(events.slice(before.length)).trim();
  return [
    ...[...locals, ...globals]
      .filter(({ hasChanged }) => hasChanged)
      .map(({ name, repr }) => `${name} is now ${repr}.`),
    printed && `Output: ${printed.slice(0, 200)}`,
    line === null
      ? describeEnding(lastEnding(result))
      : `Next, line ${line}: ${lineText(source, line)}`,
  ].join(' ');
}
