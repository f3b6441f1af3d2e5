import type { Change } from '../../../checker/report.ts';
import { lineAt } from '../../../python/program.ts';
import type { Program } from '../../../python/protocol.ts';

export interface ChangeRow {
  readonly kind: 'kept' | 'removed' | 'added';
  /** The line in three pieces, of which the middle one is what differs. */
  readonly pieces: readonly [string, string, string];
}

const tokensOf = (line: string): string[] => line.match(/[\p{L}\d_]+|[<>=!+-]=|\/\/|./gu) ?? [];

function sharedLength(one: string[], other: string[]): number {
  const index = one.findIndex((token, at) => token !== other[at]);
  return index < 0 ? one.length : index;
}

function piecesOf(line: string, counterpart: string | undefined): ChangeRow['pieces'] {
  if (counterpart === undefined) return [line, '', ''];
  const [own, other] = [tokensOf(line), tokensOf(counterpart)];
  const start = sharedLength(own, other);
  const end = own.length - sharedLength(own.slice(start).reverse(), other.slice(start).reverse());
  return [own.slice(0, start).join(''), own.slice(start, end).join(''), own.slice(end).join('')];
}

/** A change as a diff, under the line of code above it, which shows where it goes and how deep. */
export function changeRows(program: Program, { file, line, removed, added }: Change): ChangeRow[] {
  const above = Array.from({ length: line - 1 }, (_, index) =>
    lineAt(program, { file, line: index + 1 }),
  ).findLast((text) => text.trim() !== '');
  // Lines are compared in pairs when they were edited, and not when they were moved.
  const isPaired = removed.length === added.length && !removed.every((old) => added.includes(old));
  const rows = (
    kind: ChangeRow['kind'],
    own: readonly string[],
    other: readonly string[],
  ): ChangeRow[] =>
    own.map((text, index) => ({
      kind,
      pieces: piecesOf(text, isPaired ? other[index] : undefined),
    }));
  return [
    ...rows('kept', above === undefined ? [] : [above], []),
    ...rows('removed', removed, added),
    ...rows('added', added, removed),
  ];
}
