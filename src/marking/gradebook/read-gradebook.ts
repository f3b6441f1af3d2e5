import Papa from 'papaparse';
import { decodeText } from '../../words/decode-text.ts';
import { InputError } from '../../words/input-error.ts';
import { describeSize, LARGEST_DATA } from '../limits.ts';
import { isWorkbook } from '../paths.ts';
import { readCanvasExport } from './canvas-export.ts';
import { type Item, type Layout, type Row } from './layout.ts';
import { readMoodleWorksheet } from './moodle-worksheet.ts';

export interface Gradebook extends Layout {
  /** From the header down, without empty rows. An LMS would refuse a title above the header. */
  readonly rows: readonly Row[];
  readonly delimiter: string;
  readonly newline: string;
  readonly hasByteOrderMark: boolean;
  readonly warnings: readonly string[];
}

const DELIMITERS = [',', ';', '\t', ':'];
const FEWEST_COLUMNS = 4;
/** What another alphabet turns into when it is read as Windows-1252. */
const GARBLED = /\P{ASCII}{3}|[^\p{ASCII}\p{L}\s’]\p{L}|ƒ/u;
const SAVE_AGAIN = 'Use the file as your LMS gave it, or save it as CSV UTF-8.';

/** Canvas's gradebook export or Moodle's grading worksheet. Throws an `InputError` for any other. */
export function readGradebook(name: string, bytes: Uint8Array): Gradebook {
  if (isWorkbook(name))
    throw new InputError(`${name} is a workbook. Save it as CSV UTF-8, and choose that file.`);
  if (bytes.length > LARGEST_DATA)
    throw new InputError(
      `${name} is larger than ${describeSize(LARGEST_DATA)}, which is the limit.`,
    );
  const decoded = decodeText(bytes);
  if (!decoded)
    throw new InputError(`${name} is not a CSV file. If it is a workbook, save it as CSV UTF-8.`);
  const isLegacy = !decoded.encoding.startsWith('UTF');
  if (isLegacy && GARBLED.test(decoded.text)) {
    throw new InputError(
      `${name} is saved in an older encoding, such as Windows-1251 or Shift-JIS, so its names ` +
        `cannot be read. ${SAVE_AGAIN}`,
    );
  }
  const guess = `${name} is not saved as UTF-8, so it was read as ${decoded.encoding}, and names with accents may be wrong. ${SAVE_AGAIN}`;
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
    const layout =
      start < 0 ? null : (readCanvasExport(header, body) ?? readMoodleWorksheet(header, body));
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
      warnings: isLegacy ? [guess] : [],
    };
  }
  throw new InputError(
    `${name} is neither Canvas’s gradebook export, with students and a column for the assignment, ` +
      'nor Moodle’s grading worksheet, with students and a maximum grade in points. ' +
      'The columns must stay in the order that the LMS gave them.',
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
