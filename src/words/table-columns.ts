import { clip, isPlayable, isWordHeading, mostly } from './entries.ts';
import { partsOf, unmark, withoutBullet } from './marks.ts';
import { cellsIn, isNamed, type Table } from './table-frame.ts';
import type { Column, WantedColumn } from './word-list.ts';

const MOST_COLUMNS = 100;
const SAMPLES_SHOWN = 3;

/** The columns that hold anything. */
export function columnsOf({ header, body }: Table): Column[] {
  const width = Math.max(header?.cells.length ?? 0, ...body.map((row) => row.cells.length));
  return Array.from({ length: Math.min(width, MOST_COLUMNS) }, (_, index) => ({
    number: index + 1,
    heading: header?.cells[index] || null,
    samples: cellsIn(body, index).slice(0, SAMPLES_SHOWN).map(clip),
    hasAnyWord: cellsIn(body, index).some(holdsWords),
  })).filter((column) => column.samples.length > 0 || column.heading !== null);
}

function holdsWords(cell: string): boolean {
  const parts = partsOf(cell);
  return parts.length > 0 && parts.every(isPlayable);
}

/** The column that was asked for, is headed "word", or alone has words. Else why it is not clear. */
export function chooseColumn(table: Table, wanted: WantedColumn): Column | string {
  const cellsOf = ({ number }: Column): string[] =>
    cellsIn(table.body, number - 1)
      .filter(withoutBullet)
      .map((cell) => unmark(cell).word);
  const isMeant = ({ number, heading }: Column): boolean =>
    wanted === undefined
      ? isWordHeading(heading ?? '')
      : number === wanted || isNamed(heading ?? '', wanted);
  // At least half, so that a column with some phrases in it is never passed over unasked.
  const hasWords = (column: Column): boolean =>
    cellsOf(column).length > 0 && !mostly(cellsOf(column), (cell) => !holdsWords(cell));

  const columns = columnsOf(table);
  const [meant, twin] = columns.filter(isMeant);
  if (meant && !twin) return meant;
  if (wanted !== undefined) {
    return `This table has ${twin ? 'more than one' : 'no'} column ${clip(JSON.stringify(wanted))}.`;
  }
  const [column, another] = columns.filter(hasWords);
  if (!column) return 'This is a table, and no column is made of single words.';
  if (another) return 'This is a table, and more than one column could hold the words.';
  const cells = cellsOf(column);
  const isLabel = cells.length > 1 && new Set(cells).size < Math.max(2, cells.length / 2);
  return isLabel ? 'This is a table, and its only column of single words repeats itself.' : column;
}
