// The marker's sheets, and what can be done to them. A sheet is for one assignment, and stays so.
import { ASSIGNMENTS } from '../assignments/assignments.ts';
import type { Assignment } from '../checker/assignment.ts';
import type { Settings } from '../settings/settings.ts';
import type { Mark } from './mark.ts';
import { weightsFor, type Scheme } from './points.ts';

/** A class's marks, with the choices that they were made under. */
export interface Sheet extends Scheme {
  readonly id: string;
  readonly name: string;
  /** The assignment's id. */
  readonly assignment: string;
  /** In the order of their arrival. */
  readonly marks: readonly Mark[];
}

/** All the sheets that are kept, and the one in use. That one may be blank, and not among them. */
export interface Desk {
  readonly sheets: readonly Sheet[];
  readonly open: Sheet;
}

export function newSheetId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2);
}

export function assignmentOf(sheet: Pick<Sheet, 'assignment'>): Assignment {
  return ASSIGNMENTS.find(({ id }) => id === sheet.assignment) ?? ASSIGNMENTS[0];
}

/** Its name is the assignment's title, with a number if another sheet has that name. */
export function blankSheet(
  assignment: Assignment,
  settings: Settings,
  others: readonly Sheet[] = [],
): Sheet {
  let name = assignment.title;
  for (let twin = 2; others.some((other) => other.name === name); twin += 1)
    name = `${assignment.title} ${twin}`;
  const scheme = { playOnly: settings.playOnly, weights: weightsFor(assignment, settings) };
  return { id: newSheetId(), name, assignment: assignment.id, ...scheme, marks: [] };
}

/** The assignment's newest sheet, or a blank one. */
export function sheetFor(
  sheets: readonly Sheet[],
  assignment: Assignment,
  settings: Settings,
): Sheet {
  const kept = sheets.findLast((sheet) => sheet.assignment === assignment.id);
  return kept ?? blankSheet(assignment, settings, sheets);
}

/** Opens this sheet, and keeps it in place of its earlier state. */
export function withSheet({ sheets }: Desk, open: Sheet): Desk {
  const index = sheets.findIndex(({ id }) => id === open.id);
  return { open, sheets: index < 0 ? [...sheets, open] : sheets.with(index, open) };
}

export function withoutOpenSheet(desk: Desk, settings: Settings): Desk {
  const sheets = desk.sheets.filter(({ id }) => id !== desk.open.id);
  return { sheets, open: sheetFor(sheets, assignmentOf(desk.open), settings) };
}

export function withMark(sheet: Sheet, index: number, change: (mark: Mark) => Mark): Sheet {
  return { ...sheet, marks: sheet.marks.map((mark, at) => (at === index ? change(mark) : mark)) };
}

/** The row ready to be checked again. What the marker wrote stays. */
export function unchecked(mark: Mark): Mark {
  return { ...mark, report: undefined, isLocated: undefined };
}

export function withPlayOnly(sheet: Sheet, playOnly: boolean): Sheet {
  const marks = sheet.marks.map((mark) => {
    const copies = Object.entries(mark.copies ?? {}).map(
      ([index, copy]) => [index, copy && { program: copy.program }] as const,
    );
    return { ...unchecked(mark), copies: Object.fromEntries(copies) };
  });
  return { ...sheet, playOnly, marks };
}
