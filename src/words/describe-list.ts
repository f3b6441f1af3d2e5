import { count } from '../dialogue/wording.ts';
import { clip, whyUnplayable } from './entries.ts';
import { ALL_COLUMNS, type Column, type Entry, type WordListReport } from './word-list.ts';

function nameColumn({ number, heading }: Column): string {
  return heading === null ? `column ${number}` : `column ${number} (${clip(heading)})`;
}

/** Such as `column 2 (Animal): cat, dog, emu`. */
export function describeColumn(column: Column): string {
  return `${nameColumn(column)}: ${column.samples.join(', ')}`;
}

function describeLeftOut({ line, text, role }: Entry): string {
  const shown = clip(text.trim());
  if (!role) return `Skipped line ${line}, "${shown}": it ${whyUnplayable(text)}.`;
  if (role === 'note') return `Left out "${shown}" on line ${line}.`;
  return `Left out line ${line}, "${shown}", as a ${role}.`;
}

/** The report as sentences, naming at most `mostShown` dropped lines and as many skipped entries. */
export function describeReading(
  { words, report }: { words: readonly string[]; report: WordListReport },
  mostShown: number,
): string[] {
  const { encoding, layout, column, columns = [], duplicates, notes = [] } = report;
  const where = column === ALL_COLUMNS ? 'all columns' : column && nameColumn(column);
  const how = [encoding, layout, where].filter(Boolean).join(', ');
  const others =
    typeof column === 'object'
      ? columns.filter(
          ({ number, samples }) => number !== column.number && /\p{L}/u.test(samples.join()),
        )
      : [];
  const [dropped, skipped] = [
    report.dropped.slice(0, mostShown),
    report.skipped.slice(0, mostShown),
  ];
  const unshown = report.leftOut - dropped.length - skipped.length;
  return [
    `Read ${count(words.length, 'word')}: ${how}.`,
    ...dropped.map(describeLeftOut),
    ...others.map((other) => `Left out ${describeColumn(other)}…`),
    ...notes,
    ...(duplicates > 0 ? [`Left out ${count(duplicates, 'duplicate')}.`] : []),
    ...skipped.map(describeLeftOut),
    ...(unshown > 0 ? [`Skipped ${count(unshown, 'more entry', 'more entries')}.`] : []),
  ];
}
