export const MAX_WORD_LIST_BYTES = 20 * 1024 * 1024;

export const TOO_LARGE = 'The list is larger than 20 MB, which is the limit. Use a shorter one.';

/** A heading, a number counting from 1, or `ALL_COLUMNS`. */
export type WantedColumn = string | number | undefined;

export const ALL_COLUMNS = 'all';

/** A piece of the file, with the line it starts on. Lines count from 1. */
export interface Entry {
  readonly line: number;
  readonly text: string;
  /** Set on text that stands around the list and is no part of it. */
  readonly role?: 'title' | 'header' | 'total' | 'comment' | 'note' | undefined;
}

export interface Column {
  /** Counts from 1. */
  readonly number: number;
  readonly heading: string | null;
  readonly samples: readonly string[];
  readonly hasAnyWord: boolean;
}

/** What a layout makes of the text, before each entry is tested as a word. */
export interface Listing {
  /** Reads as the end of "The layout is...". */
  readonly layout: string;
  /** Made one by one, since millions of them would not fit in memory. */
  readonly entries: Iterable<Entry>;
  /** Null for pasted text. */
  readonly encoding?: string | null;
  readonly notes?: readonly string[];
  readonly column?: Column | typeof ALL_COLUMNS;
  readonly columns?: readonly Column[];
}

export interface WordListReport extends Omit<Listing, 'entries'> {
  readonly duplicates: number;
  readonly skipped: readonly Entry[];
  readonly dropped: readonly Entry[];
  /** How many were skipped or dropped, which can be more than are listed. */
  readonly leftOut: number;
}

export interface WordsRead {
  readonly outcome: 'read';
  readonly words: string[];
  readonly report: WordListReport;
}

export interface NoWords {
  readonly outcome: 'refused' | 'choose-column';
  /** The cause, then what to do. */
  readonly message: string;
  /** Empty unless the list is a table. */
  readonly columns: readonly Column[];
}

export type WordListResult = WordsRead | NoWords;

export function refuse(message: string, columns: readonly Column[] = []): NoWords {
  return { outcome: 'refused', message, columns };
}
