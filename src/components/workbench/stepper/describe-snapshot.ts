import { describeEnding } from '../terminal/endings.ts';
import { describePlace } from '../../../python/place.ts';
import { lineAt } from '../../../python/program.ts';
import { shownText } from '../../../python/transcript.ts';
import { lastEnding, snapshotAt, type Recording } from './snapshots.ts';

/** What the line before did, and which line is next, to be read aloud. */
export function describeSnapshot({ program, result }: Recording, index: number): string {
  const { place, locals, globals, events } = snapshotAt(result, index);
  const before = index === 0 ? [] : snapshotAt(result, index - 1).events;
  const printed = shownText(events.slice(before.length)).trim();
  return [
    ...[...locals, ...globals]
      .filter(({ hasChanged }) => hasChanged)
      .map(({ name, repr }) => `${name} is now ${repr}.`),
    printed && `Output: ${printed.slice(0, 200)}`,
    place === null
      ? describeEnding(lastEnding(result), program)
      : `Next, ${describePlace(program, place)}: ${lineAt(program, place).trim()}`,
  ].join(' ');
}
