/** What the name of a file or folder in an LMS's export says. */
export interface ExportedName {
  readonly student: string;
  readonly id: string | null;
  /** The name that the student gave the file; empty for a folder that the LMS made. */
  readonly name: string;
  /** What it was called before the LMS numbered it as a second copy. */
  readonly firstName?: string;
  readonly attempt?: number;
  readonly late?: boolean;
  /** The start of a feedback file's name. The LMS goes by it to find the student. */
  readonly prefix: string;
}

/** A learning management system. */
export interface Lms {
  readonly title: string;
  /** Null when this system did not make the name. */
  readonly readName: (name: string) => ExportedName | null;
}
