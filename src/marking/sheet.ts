import { ASSIGNMENTS } from '../assignments/assignments.ts';
import type { Assignment } from '../checker/assignment.ts';
import { isSameProgram } from '../python/program.ts';
import type { Settings } from '../settings/settings.ts';
import { chooseProgram } from './choose-program.ts';
import type { Mark } from './mark.ts';
import { weightsFor, type Weights } from './points.ts';
import { isAnyones } from './students.ts';
import type { OwnFile, Submission } from './submission.ts';

/** A class's marks, with the choices that they were made under. */
export interface Sheet {
  /** The assignment's id. */
  readonly assignment: string;
  readonly playOnly: boolean;
  readonly weights: Weights;
  /** In the order of their arrival. */
  readonly marks: readonly Mark[];
}

export function emptySheet(assignment: Assignment, settings: Settings): Sheet {
  const weights = weightsFor(assignment, settings);
  return { assignment: assignment.id, playOnly: settings.playOnly, weights, marks: [] };
}

export function assignmentOf(sheet: Sheet): Assignment {
  return ASSIGNMENTS.find(({ id }) => id === sheet.assignment) ?? ASSIGNMENTS[0];
}

export function withMark(sheet: Sheet, index: number, change: (mark: Mark) => Mark): Sheet {
  return { ...sheet, marks: sheet.marks.map((mark, at) => (at === index ? change(mark) : mark)) };
}

/** The same students, to be checked as another game. */
export function withAssignment(sheet: Sheet, assignment: Assignment, settings: Settings): Sheet {
  const marks = sheet.marks.map((mark) =>
    withSubmission(unmarked(mark), chooseProgram(mark.submission, assignment.fileName)),
  );
  return { ...emptySheet(assignment, settings), playOnly: sheet.playOnly, marks };
}

/** The row ready to be checked again. What the marker wrote stays. */
export function unmarked({ submission, override, comment, copy }: Mark): Mark {
  return {
    submission,
    override,
    isOverrideOld: override !== undefined,
    comment,
    copy: copy && { program: copy.program },
  };
}

/** The row with this submission in it. It keeps its report if the program is the same. */
export function withSubmission(mark: Mark, submission: Submission): Mark {
  const [before, after] = [mark.submission.program, submission.program];
  const isSame = before && after ? isSameProgram(before, after) : before === after;
  return isSame ? { ...mark, submission } : { ...unmarked(mark), submission, copy: undefined };
}

function isSameFile(one: OwnFile, other: OwnFile, hasIds: boolean): boolean {
  const isSamePlace = hasIds
    ? one.name === other.name && one.attempt === (other.attempt ?? one.attempt)
    : one.path === other.path;
  return isSamePlace && one.text === other.text;
}

/** The files of both drops. Where no LMS has dated them, those of the second count as later. */
function joined(old: Submission, added: Submission, fileName: string): Submission {
  const fresh = added.files.filter(
    (file) => !old.files.some((known) => isSameFile(known, file, old.id !== null)),
  );
  if (fresh.length === 0) return old;
  const next = Math.max(...old.files.map(({ attempt = 0 }) => attempt)) + 1;
  const paths = new Set(fresh.map(({ path }) => path));
  const files = [
    ...old.files.map((file) =>
      paths.has(file.path) ? { ...file, path: `earlier/${file.path}` } : file,
    ),
    ...fresh.map((file) => ({ ...file, attempt: file.attempt ?? next })),
  ];
  return chooseProgram({ ...old, files }, fileName);
}

function indexOfStudent(rows: readonly Submission[], added: Submission): number {
  const { lms, id, student, path, program } = added;
  if (id !== null) return rows.findIndex((row) => row.lms === lms && row.id === id);
  const namesakes = rows.filter((row) => row.id === null && row.student === student);
  // Two files called hangman.py are two students' work, unless they are the same.
  const found = isAnyones(student)
    ? namesakes.find((row) => row.program && program && isSameProgram(row.program, program))
    : (namesakes.find((row) => row.path === path) ??
      (namesakes.length === 1 ? namesakes[0] : undefined));
  return found ? rows.indexOf(found) : -1;
}

/** Another drop adds new students, and new files to the students who are there. */
export function addSubmissions(
  marks: readonly Mark[],
  added: readonly Submission[],
  fileName: string,
): Mark[] {
  const rows = marks.map(({ submission }) => submission);
  const result = [...marks];
  const taken = new Set<number>();
  // Those at a known path go first, so that a namesake cannot take their row.
  const paths = new Set(rows.map(({ path }) => path));
  for (const submission of added.toSorted(
    (a, b) => Number(paths.has(b.path)) - Number(paths.has(a.path)),
  )) {
    const index = indexOfStudent(rows, submission);
    const mark = taken.has(index) ? undefined : marks[index];
    if (mark) result[index] = withSubmission(mark, joined(mark.submission, submission, fileName));
    else result.push({ submission });
    taken.add(index);
  }
  return result;
}
