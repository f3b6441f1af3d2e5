import { sourceOf } from './program.ts';
import type { Place, Program } from './protocol.ts';

// A notebook runs as one file with this line above each cell, so its places outlast an edit.
const CELL_HEADING = /^# %% cell (\d+)(?:, .*)?$/;

/** The remarks tell harness/cells.py what Jupyter would do with the cell. */
export function cellHeading(cell: number, remarks: readonly string[] = []): string {
  return [`# %% cell ${cell}`, ...remarks].join(', ');
}

/** The place as its author sees it: in a notebook, lines count from the top of their cell. */
export function placeAsWritten(program: Program, place: Place): Place & { cell?: number } {
  if (!/\.ipynb$/i.test(place.file)) return place;
  const above = sourceOf(program, place.file).split('\n', place.line - 1);
  const start = above.findLastIndex((line) => CELL_HEADING.test(line));
  const [, cell] = CELL_HEADING.exec(above[start] ?? '') ?? [];
  return cell ? { file: place.file, line: above.length - start, cell: Number(cell) } : place;
}

/** "line 4", "kitchen.py, line 4" when there are several modules, or "cell 3, line 2". */
export function describePlace(program: Program, place: Place): string {
  const { file, line, cell } = placeAsWritten(program, place);
  if (cell) return `cell ${cell}, line ${line}`;
  const isAlone = Object.keys(program.files).every(
    (name) => name === file || !name.endsWith('.py'),
  );
  return isAlone && file === program.entry ? `line ${line}` : `${file}, line ${line}`;
}
