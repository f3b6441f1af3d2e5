import type { Submission } from '../submission.ts';

export type Row = readonly string[];

/** A column that takes grades. */
export interface Item {
  readonly heading: string;
  readonly column: number;
  /** The highest grade as the file writes it; empty when the file does not say. */
  readonly maximum: string;
}

/** A student's row in a gradebook. */
export interface Listed {
  readonly row: Row;
  readonly id: string;
  readonly name: string;
}

/** Where things are in one LMS's file, and what that LMS does with it. */
export interface Layout {
  readonly lms: string;
  readonly students: readonly Listed[];
  readonly items: readonly Item[];
  readonly commentColumn?: number;
  /**
   * For an LMS that imports every cell it is sent: how many columns say who a student is. Only
   * those and the new grades go back.
   */
  readonly identityColumns?: number;
  /** Whether the LMS would refuse this grade, or a person has settled it there. */
  readonly isClosed: (row: Row, item: Item) => boolean;
  /** Whose work a submission from this LMS is. Nobody's, if it may be someone else's. */
  readonly studentsOf: (submission: Submission) => Listed[];
}

/** What a spreadsheet would work out. Moodle's lone `-` and a negative grade must stay as they are. */
export const FORMULA = /^(?!-[\d.,]*$)\s*[=+\-@]/;

export function cellAt(row: Row | undefined, column: number): string {
  return row?.[column]?.trim() ?? '';
}

/** With a decimal point or comma. */
export function numberIn(cell: string): number | undefined {
  return /^\d+([.,]\d+)?$/.test(cell) ? Number(cell.replace(',', '.')) : undefined;
}

/** The same for "O'Hara, Zoë" and "zoe_ohara". */
export function wordsOfName(name: string): string[] {
  const plain = name.normalize('NFD').replace(/[\p{M}'’]/gu, '');
  return (plain.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).sort();
}
