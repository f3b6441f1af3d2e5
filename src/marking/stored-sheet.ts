// A sheet as records to store, so that an edit is cheap: one for its choices, one for an assignment
// that is not built in, one for each row, and one for each zip or notebook that is kept whole.
import { chooseProgram } from './choose-program.ts';
import { withCopy, type Copy, type Mark } from './mark.ts';
import { basisOf, totalOf } from './points.ts';
import { assignmentOf, newSheetId, type Sheet, type Spec } from './sheet.ts';
import { handInOf, type HandIn } from './submission.ts';

export type Stored = string | Uint8Array;

/** `source` stays the same object until the record has to be written again. */
export interface SheetRecord {
  readonly source: object;
  readonly write: (wordList: string) => Stored;
}

const VERSION = 2;
const COURSE_WORDS = { isCourseWords: true };

type Head = Omit<Sheet, 'marks'> & { version: number; rows: number };
type Row = Omit<Mark, 'submission'> & { handIn: HandIn; path: string; originals?: string[] };
/** Version 1 kept points as a number, one edited copy, and a note that hid the faults. */
type FirstRow = Row & { override?: number; isOverrideOld?: boolean; copy?: Copy };

/** Many students hand in the course's word list with their game, so only a sign of it is kept. */
function writeRow({ submission, ...marking }: Mark, wordList: string): string {
  const { originals = {}, ...handIn } = handInOf(submission);
  const row: Row = { handIn, path: submission.path, originals: Object.keys(originals), ...marking };
  const words = wordList.trim();
  return JSON.stringify(row, (_, value: unknown) =>
    typeof value === 'string' && words !== '' && value.includes('\n') && value.trim() === words
      ? COURSE_WORDS
      : value,
  );
}

/** By their names within the sheet. */
export function recordsOf(sheet: Sheet): Map<string, SheetRecord> {
  const { marks, spec, ...choices } = sheet;
  const head: Head = { version: VERSION, ...choices, rows: marks.length };
  const records = new Map<string, SheetRecord>();
  records.set('head', { source: sheet, write: () => JSON.stringify(head) });
  if (spec) records.set('spec', { source: spec, write: () => JSON.stringify(spec) });
  for (const [index, mark] of marks.entries()) {
    records.set(`${index}`, { source: mark, write: (wordList) => writeRow(mark, wordList) });
    for (const [name, bytes] of Object.entries(mark.submission.originals ?? {}))
      records.set(`file ${name}`, { source: bytes, write: () => bytes });
  }
  return records;
}

function fromFirstVersion(stored: Mark & Partial<FirstRow>, sheet: Omit<Sheet, 'marks'>): Mark {
  const { override, isOverrideOld, copy, report, ...mark } = stored;
  const notes = report?.notes.filter((note) => !note.endsWith('did not judge what they mean.'));
  return {
    ...withCopy(mark, copy),
    report: report && notes && { ...report, notes },
    given: override === undefined ? undefined : { share: override / (totalOf(sheet.weights) || 1) },
    basis: isOverrideOld ? undefined : basisOf(mark, sheet),
  };
}

/** Throws when the sheet is damaged, or of a later version. */
export function readSheet(records: ReadonlyMap<string, Stored>, wordList: string): Sheet {
  const read = (name: string): unknown =>
    JSON.parse(String(records.get(name)), (_, value: Partial<typeof COURSE_WORDS> | null) =>
      value?.isCourseWords === true ? wordList : value,
    );
  const { version, rows, ...choices } = read('head') as Head;
  const head = { ...choices, spec: records.has('spec') ? (read('spec') as Spec) : undefined };
  const assignment = assignmentOf(head);
  if (version !== 1 && version !== VERSION) throw new Error(`The sheet is of version ${version}.`);
  if (assignment.id !== head.assignment)
    throw new Error(`There is no assignment ${head.assignment}.`);
  const sheet = version === 1 ? { ...head, id: newSheetId(), name: assignment.title } : head;
  const marks = Array.from({ length: rows }, (_, index) => {
    const { handIn, path, originals: names = [], ...marking } = read(`${index}`) as Row;
    const originals = Object.fromEntries(
      names.map((name) => [name, records.get(`file ${name}`) as Uint8Array]),
    );
    const submission = chooseProgram({ ...handIn, originals }, assignment, path);
    const mark = { submission, ...marking };
    return version === 1 ? fromFirstVersion(mark, sheet) : mark;
  });
  return { ...sheet, marks };
}
