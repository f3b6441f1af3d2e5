import { count } from '../dialogue/wording.ts';
import { clip, isPlayable, isUsualHeading, whyUnplayable } from './entries.ts';
import { partsOf } from './marks.ts';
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

function otherColumns({ column, columns = [] }: WordListReport): Column[] {
  return typeof column === 'object' ? columns.filter(({ number }) => number !== column.number) : [];
}

/** Whether anything was left out that the list's writer may have meant as a word. */
export function mayLackWords(report: WordListReport): boolean {
  const { skipped, dropped, leftOut } = report;
  const mayBeWords = ({ text, role }: Entry): boolean => {
    const words = partsOf(text.replace(/^[([]|[)\]]$/g, '')).flatMap((part) => part.split(' '));
    const isHeader = role === 'header' && words.some(isUsualHeading);
    return words.length > 0 && words.every(isPlayable) && !isHeader;
  };
  return (
    leftOut > skipped.length + dropped.length ||
    skipped.some(({ text }) => /\p{L}/u.test(text)) ||
    dropped.some(mayBeWords) ||
    otherColumns(report).some((column) => column.hasAnyWord)
  );
}

/** The report as sentences, naming at most `mostShown` dropped lines and as many skipped entries. */
export function describeReading(
  { words, report }: { words: readonly string[]; report: WordListReport },
  mostShown: number,
): string[] {
  const { encoding, layout, column, duplicates, notes = [] } = report;
  const where = column === ALL_COLUMNS ? 'all columns' : column && nameColumn(column);
  const how = [encoding, layout, where].filter(Boolean).join(', ');
  const others = otherColumns(report).filter(
    ({ samples, hasAnyWord }) => hasAnyWord || /\p{L}/u.test(samples.join()),
  );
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
