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

/** Where things are in one LMS's file. */
export interface Layout {
  readonly lms: string;
  readonly students: readonly Listed[];
  readonly items: readonly Item[];
  readonly commentColumn?: number;
  /** Whether the LMS would refuse this grade, or a person has settled it there. */
  readonly isClosed: (row: Row, item: Item) => boolean;
  /** The rows of a team that handed in together. */
  readonly teamOf?: (submission: Submission) => Listed[];
}

export const NUMBER = /^\d+([.,]\d+)?$/;

export function cellAt(row: Row | undefined, column: number): string {
  return row?.[column]?.trim() ?? '';
}

/** The same for "Lovelace, Ada" and "ada_lovelace". */
export function nameKey(name: string): string {
  const words =
    name
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.sort().join(' ');
}
