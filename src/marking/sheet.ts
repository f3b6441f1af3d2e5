// The marker's sheets, and what can be done to them. A sheet is for one assignment, and stays so.
import { SOLUTION } from '../assignments/cases/case.ts';
import { ASSIGNMENTS } from '../assignments/assignments.ts';
import { casesAssignment } from '../assignments/cases/judge-cases.ts';
import type { Assignment } from '../checker/assignment.ts';
import type { CheckContext, Report } from '../checker/report.ts';
import type { Program } from '../python/protocol.ts';
import type { Settings } from '../settings/settings.ts';
import { checkProgress, labelOfLesson, LESSONS_DONE, type MarkedLesson } from './lessons-done.ts';
import type { Mark } from './mark.ts';
import type { OwnAssignment } from './own-assignment.ts';
import { weightsFor, type Scheme } from './points.ts';

/** All there is to an assignment that is not built in. It is kept with its sheet. */
export type Spec =
  | { readonly own: OwnAssignment; readonly lessons?: undefined }
  | { readonly lessons: readonly MarkedLesson[]; readonly own?: undefined };

/** Anything that a class can be marked on. */
export interface Marked extends Assignment {
  readonly spec?: Spec;
  readonly sample?: string;
  /** For a hand-in that is not one program to play. */
  readonly check?: (handedIn: Program, context: CheckContext) => Promise<Report>;
}

/** A class's marks, with the choices that they were made under. */
export interface Sheet extends Scheme {
  readonly id: string;
  readonly name: string;
  /** The assignment's id. */
  readonly assignment: string;
  readonly spec?: Spec;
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

const made = new WeakMap<Spec, Marked>();

function make({ own, lessons }: Spec): Marked {
  if (own) {
    const names = { id: 'own', title: own.title, fileName: 'main.py' };
    return { ...casesAssignment(names, own.cases), sample: own.sources[SOLUTION] };
  }
  return {
    ...LESSONS_DONE,
    checks: lessons.map((lesson) => ({ id: lesson.slug, label: labelOfLesson(lesson), parts: [] })),
    prepare: () => null,
    check: (file, context) => checkProgress(lessons, file, context),
  };
}

export function assignmentFor(spec: Spec): Marked {
  const assignment = made.get(spec) ?? { ...make(spec), spec };
  made.set(spec, assignment);
  return assignment;
}

export function assignmentOf({ assignment, spec }: Pick<Sheet, 'assignment' | 'spec'>): Marked {
  return spec
    ? assignmentFor(spec)
    : (ASSIGNMENTS.find(({ id }) => id === assignment) ?? ASSIGNMENTS[0]);
}

/** Its name is the assignment's title, with a number if another sheet has that name. */
export function blankSheet(
  assignment: Marked,
  settings: Settings,
  others: readonly Sheet[] = [],
): Sheet {
  let name = assignment.title;
  for (let twin = 2; others.some((other) => other.name === name); twin += 1)
    name = `${assignment.title} ${twin}`;
  const scheme = { playOnly: settings.playOnly, weights: weightsFor(assignment, settings) };
  return {
    id: newSheetId(),
    name,
    assignment: assignment.id,
    spec: assignment.spec,
    ...scheme,
    marks: [],
  };
}

/** The assignment's newest sheet, or a blank one. */
export function sheetFor(sheets: readonly Sheet[], assignment: Marked, settings: Settings): Sheet {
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
  const next = desk.open.spec ? ASSIGNMENTS[0] : assignmentOf(desk.open);
  return { sheets, open: sheetFor(sheets, next, settings) };
}

export function withMark(sheet: Sheet, index: number, change: (mark: Mark) => Mark): Sheet {
  return { ...sheet, marks: sheet.marks.map((mark, at) => (at === index ? change(mark) : mark)) };
}

/** The row ready to be checked again. What the marker wrote stays. */
export function unchecked(mark: Mark): Mark {
  return { ...mark, report: undefined, isLocated: undefined };
}

function allUnchecked({ marks }: Sheet): Mark[] {
  return marks.map((mark) => {
    const copies = Object.entries(mark.copies ?? {}).map(
      ([index, copy]) => [index, copy && { program: copy.program }] as const,
    );
    return { ...unchecked(mark), copies: Object.fromEntries(copies) };
  });
}

export function withPlayOnly(sheet: Sheet, playOnly: boolean): Sheet {
  return { ...sheet, playOnly, marks: allUnchecked(sheet) };
}

/** The same class under changed cases. Points that were given under the old ones need a look. */
export function withOwnCases(sheet: Sheet, own: OwnAssignment, settings: Settings): Sheet {
  const { name, spec, weights: written } = blankSheet(assignmentFor({ own }), settings);
  // A weight that she set on the page stays, unless she has now changed it in the file.
  const before = weightsFor(assignmentOf(sheet), settings);
  const weights = Object.fromEntries(
    Object.entries(written).map(([id, points]) => [
      id,
      points === before[id] ? (sheet.weights[id] ?? points) : points,
    ]),
  );
  const isUnnamed = sheet.name === sheet.spec?.own?.title;
  const edition = (sheet.edition ?? 0) + 1;
  return {
    ...sheet,
    ...(isUnnamed && { name }),
    spec,
    weights,
    edition,
    marks: allUnchecked(sheet),
  };
}
