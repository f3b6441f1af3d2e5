import Papa from 'papaparse';
import { decodeText } from '../../words/decode-text.ts';
import { InputError } from '../../words/input-error.ts';
import { describeSize, LARGEST_DATA } from '../limits.ts';
import { readCanvasExport } from './canvas-export.ts';
import { cellAt, type Item, type Layout, type Row } from './layout.ts';
import { readMoodleWorksheet } from './moodle-worksheet.ts';

export interface Gradebook extends Layout {
  /** From the header down, without empty rows. An LMS would refuse a title above the header. */
  readonly rows: readonly Row[];
  readonly delimiter: string;
  readonly newline: string;
  readonly hasByteOrderMark: boolean;
}

const DELIMITERS = [',', ';', '\t', ':'];
const FEWEST_COLUMNS = 4;

/** Canvas's gradebook export or Moodle's grading worksheet. Throws an `InputError` for any other. */
export function readGradebook(name: string, bytes: Uint8Array): Gradebook {
  if (bytes.length > LARGEST_DATA)
    throw new InputError(
      `${name} is larger than ${describeSize(LARGEST_DATA)}, which is the limit.`,
    );
  const decoded = decodeText(bytes);
  if (!decoded)
    throw new InputError(`${name} is not a CSV file. If it is a workbook, save it as CSV UTF-8.`);
  for (const delimiter of DELIMITERS) {
    const { data, errors } = Papa.parse<string[]>(decoded.text, {
      delimiter,
      skipEmptyLines: 'greedy',
    });
    const start = data.findIndex(
      (row) => row.filter((cell) => cell.trim()).length >= FEWEST_COLUMNS,
    );
    const rows = data.slice(start);
    const [header = [], ...body] = rows;
    const isCanvas = /^id$/i.test(cellAt(header, 1));
    const layout =
      start < 0
        ? null
        : ((isCanvas ? null : readMoodleWorksheet(header, body)) ?? readCanvasExport(header, body));
    if (!layout) continue;
    const [error] = errors;
    if (error)
      throw new InputError(
        `${name} has a quotation mark out of place near row ${(error.row ?? 0) + 1}. Download it again.`,
      );
    return {
      ...layout,
      rows,
      delimiter,
      newline: bytes.includes(13) ? '\r\n' : '\n',
      hasByteOrderMark: bytes[0] === 0xef,
    };
  }
  throw new InputError(
    `${name} is neither Canvas’s gradebook export, with students and a column for the assignment, ` +
      'nor Moodle’s grading worksheet, with students and a maximum grade in points.',
  );
}

/** The columns that a heading, a title or an id could mean. */
export function itemsNamed({ items }: Gradebook, name: string): Item[] {
  const wanted = name.trim().toLowerCase();
  const exact = items.filter(({ heading }) => {
    const [whole, title, id] = /^(.*?)\s*(?:\((\d+)\))?$/s.exec(heading.toLowerCase()) ?? [];
    return [whole, title, id].includes(wanted);
  });
  return exact.length > 0
    ? exact
    : items.filter(({ heading }) => heading.toLowerCase().includes(wanted));
}
