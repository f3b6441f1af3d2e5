import type { Assignment } from '../checker/assignment.ts';
import type { Program } from '../python/protocol.ts';

/** A file from a disk or a drop. It is read only if it is of a useful kind, and within the limits. */
export interface HandedInFile {
  readonly path: string;
  readonly size: number;
  readonly read: () => Promise<Uint8Array>;
  /** When it was last saved, in milliseconds. */
  readonly modified?: number;
  /** The user named this very file, and not a folder that holds it. */
  readonly isNamed?: boolean;
}

/** A file once every zip has been opened. A zip counts as a folder in its files' paths. */
export interface FoundFile {
  readonly path: string;
  /** Only for code or data that could be read. A notebook's is its code. */
  readonly text?: string;
  readonly encoding?: string;
  readonly modified?: number;
  /** Why it could not be read, as the end of a sentence that names it. */
  readonly problem?: string;
}

/** One of a student's files. */
export interface OwnFile extends FoundFile {
  /** Its path as the student had it, without what the LMS added. */
  readonly name: string;
  /** A later attempt has a higher number. */
  readonly attempt?: number;
  readonly late?: boolean;
}

/** All that one student handed in. */
export interface HandIn {
  readonly student: string;
  /** The name of the system that the files came from, and its id for the student. */
  readonly lms: string | null;
  readonly id: string | null;
  /** Later files join at the end, so a file keeps its index. */
  readonly files: readonly OwnFile[];
  /** The zips and notebooks that Canvas named, by that name, since feedback goes back inside them. */
  readonly originals?: Readonly<Record<string, Uint8Array>>;
  /** It joined an LMS's class with no id, and the marker has not said whose it is. */
  readonly isUnclaimed?: boolean;
  /** The marker says that it is for this assignment, whatever it looks like. */
  readonly isVouchedFor?: boolean;
}

/** A hand-in, with the program of it that is to be marked. */
export interface Submission extends HandIn {
  readonly path: string;
  /** Null when there is nothing to check. The notes then say why. */
  readonly program: Program | null;
  readonly late: boolean;
  /** The paths of all the programs that could be marked, the likeliest first. */
  readonly choices: readonly string[];
  /** The name of another file that the student may have meant to be marked. */
  readonly rival?: string;
  /** Another assignment that the program looks more like. */
  readonly lookalike?: Pick<Assignment, 'id' | 'title'>;
  readonly notes: readonly string[];
}

/** The hand-in alone, without what was worked out from it. */
export function handInOf(handIn: HandIn): HandIn {
  const { student, lms, id, files, originals, isUnclaimed, isVouchedFor } = handIn;
  return { student, lms, id, files, originals, isUnclaimed, isVouchedFor };
}

/** Tells two students of one name apart. */
export function labelOf({ student, id }: Pick<HandIn, 'student' | 'id'>): string {
  return id === null || student.endsWith(id) ? student : `${student} (${id})`;
}

const inOrder = new Intl.Collator('en', { numeric: true }).compare;

export function byStudent(a: Submission, b: Submission): number {
  return inOrder(a.student, b.student) || inOrder(a.id ?? a.path, b.id ?? b.path);
}
