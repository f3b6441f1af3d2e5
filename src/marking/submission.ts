import type { Report } from '../checker/report.ts';

/** A file from a disk or a drop. It is read only if it is a program or a zip within the limits. */
export interface HandedInFile {
  readonly path: string;
  readonly size: number;
  readonly read: () => Promise<Uint8Array>;
}

/** A file once every zip has been opened. A zip counts as a folder in its files' paths. */
export interface FoundFile {
  readonly path: string;
  /** Only for a program that could be read. */
  readonly bytes?: Uint8Array;
  /** Why a program or a zip could not be read, as the end of a sentence that names it. */
  readonly problem?: string;
}

/** One row of the mark sheet, before it is checked. */
export interface Submission {
  readonly student: string;
  readonly path: string;
  /** Null when there is nothing to check. The notes then say why. */
  readonly source: string | null;
  readonly notes: readonly string[];
}

export interface Mark {
  readonly submission: Submission;
  readonly report: Report;
}
