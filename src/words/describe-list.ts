import { clip } from './entries.ts';
import type { Column, WordListReport } from './word-list.ts';

function nameColumn({ number, heading }: Column): string {
  return heading === null ? `column ${number}` : `column ${number} (${clip(heading)})`;
}

/** Such as `column 2 (Animal): cat, dog, emu`. */
export function describeColumn(column: Column): string {
  return `${nameColumn(column)}: ${column.samples.join(', ')}`;
}

function count(number: number, one: string, many: string): string {
  return `${number.toLocaleString('en')} ${number === 1 ? one : many}`;
}

/** The report as sentences, naming at most `mostSkipped` of the skipped entries. */
export function describeReading(
  { words, report }: { words: readonly string[]; report: WordListReport },
  mostSkipped: number,
): string[] {
  const { encoding, layout, column, duplicates, skipped, dropped, notes } = report;
  const how = [encoding, layout, column && nameColumn(column)].filter(Boolean).join(', ');
  const shown = skipped.slice(0, mostSkipped);
  const unshown = skipped.length - shown.length;
  return [
    `Read ${count(words.length, 'word', 'words')}: ${how}.`,
    ...dropped.map(({ line, text, role }) => `Left out line ${line}, "${text}", as a ${role}.`),
    ...notes,
    ...(duplicates > 0 ? [`Left out ${count(duplicates, 'duplicate', 'duplicates')}.`] : []),
    ...shown.map(({ line, text, reason }) => `Skipped line ${line}, "${text}": it ${reason}.`),
    ...(unshown > 0 ? [`Skipped ${count(unshown, 'more entry', 'more entries')}.`] : []),
  ];
}
