export const MAX_WORD_LIST_BYTES = 20 * 1024 * 1024;

export const TOO_LARGE = 'The list is larger than 20 MB, which is the limit. Use a shorter one.';

/** Each reads as the end of "The layout is...". */
export type Layout =
  | 'one word a line'
  | 'a numbered or bulleted list'
  | 'a number beside each word'
  | 'words separated by spaces'
  | 'words separated by punctuation'
  | 'a quoted list'
  | 'a table';

/** A piece of the file, with the line it starts on. Lines count from 1. */
export interface Entry {
  readonly line: number;
  readonly text: string;
}

export interface SkippedEntry extends Entry {
  /** Reads as the end of "It was skipped because it...". */
  readonly reason: string;
}

/** A line that frames the list and is no part of it. */
export interface DroppedLine extends Entry {
  readonly role: 'title' | 'header' | 'total';
}

export interface Column {
  /** Counts from 1. */
  readonly number: number;
  readonly heading: string | null;
  readonly samples: readonly string[];
}

/** What a layout makes of the text, before each entry is tested as a word. */
export interface Listing {
  readonly outcome: 'listed';
  readonly layout: Layout;
  readonly entries: readonly Entry[];
  readonly dropped: readonly DroppedLine[];
  readonly notes?: readonly string[];
  readonly column?: Column;
  readonly columns?: readonly Column[];
}

export interface WordListReport {
  /** Null for pasted text. */
  readonly encoding: string | null;
  readonly layout: Layout;
  /** Null, and `columns` empty, when the list is not a table. */
  readonly column: Column | null;
  readonly columns: readonly Column[];
  readonly duplicates: number;
  readonly skipped: readonly SkippedEntry[];
  readonly dropped: readonly DroppedLine[];
  /** Whole sentences on anything that could have been read another way. */
  readonly notes: readonly string[];
}

export interface WordsRead {
  readonly outcome: 'read';
  readonly words: string[];
  readonly report: WordListReport;
}

export interface ColumnQuestion {
  readonly outcome: 'choose-column';
  readonly message: string;
  readonly columns: readonly Column[];
}

export interface ListRefusal {
  readonly outcome: 'refused';
  /** The cause, then what to do. */
  readonly message: string;
}

export type WordListResult = WordsRead | ColumnQuestion | ListRefusal;

export function refuse(message: string): ListRefusal {
  return { outcome: 'refused', message };
}
