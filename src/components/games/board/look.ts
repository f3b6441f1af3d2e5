import type { Settings } from '../../../settings/settings.ts';
import { Balloons } from './Balloons.tsx';
import { Gallows } from './Gallows.tsx';

type Hangman = Settings['hangman'];

/** How a board draws a word. `attempts` is for the drawing until a word is dealt. */
export interface Look extends Hangman {
  /** What the misses left are called, if not attempts. */
  readonly unit?: readonly [one: string, many: string];
}

export const ATTEMPTS = ['attempt', 'attempts'] as const;

export const DRAWINGS = { figure: Gallows, balloons: Balloons };
