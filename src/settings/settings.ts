import { alphabetOf } from '../engine/letters.ts';
import type { Range } from '../engine/numbers.ts';

/** The `wordList` that needs no file. */
export const BUILT_IN = 'built-in';

/** The name that students' programs open, and the list's address on the site. */
export const WORD_FILE = 'lowerwords.txt';

type Drawing = 'figure' | 'balloons';

/** Everything a teacher can change. */
export interface Settings {
  readonly title: string;
  /** A path from the folder that holds course.yaml, or `built-in`. */
  readonly wordList: string;
  /** Which column holds the words, by heading or counting from 1, when the list is a table. */
  readonly wordColumn?: string | number;
  readonly hangman: {
    readonly attempts: number;
    readonly blank: string;
    readonly drawing: Drawing;
  };
  readonly reveal: { readonly wordLength: Range; readonly misses: Range };
  readonly supplies: { readonly theme: string; readonly bank: readonly string[] };
  /** Shown beside a student's finished game. */
  readonly handIn: { readonly link?: string; readonly note?: string };
  readonly extraLessons: readonly string[];
  readonly answers: boolean;
  /** Whether a whole program is judged by its play alone, unless the user says otherwise. */
  readonly playOnly: boolean;
  /** By assignment and then by check. A check that is missing is worth 1. */
  readonly points: Readonly<Record<string, Readonly<Record<string, number | undefined>>>>;
}

/** The settings with the word list they name. */
export interface Course {
  readonly settings: Settings;
  readonly words: readonly string[];
}

export const DEFAULT_SETTINGS: Settings = {
  title: 'Hangman Notebook',
  wordList: BUILT_IN,
  hangman: { attempts: 6, blank: '-', drawing: 'figure' },
  reveal: { wordLength: { min: 3, max: 8 }, misses: { min: 3, max: 10 } },
  supplies: {
    theme: 'school supplies',
    bank: [
      'pencil',
      'eraser',
      'notebook',
      'ruler',
      'backpack',
      'scissors',
      'crayon',
      'marker',
      'stapler',
      'calculator',
      'folder',
      'glue',
    ],
  },
  // Only the lessons' folders know them. A course.yaml without this setting gets them all.
  extraLessons: [],
  handIn: {},
  answers: true,
  playOnly: false,
  points: {},
};

/** What a lost word scores in the two-player game: 26, and more if its words have other letters. */
export function lostWordScore({ supplies }: Settings): number {
  return alphabetOf(supplies.bank).length;
}
