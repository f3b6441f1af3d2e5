// What a board shows while a student plays their own program. All of it is read from that program.
import type { Figure } from '../../charts/figure.ts';
import type { Run } from '../../checker/runner.ts';

/** A word of Hangman or Secret Word Reveal. */
export interface WordScene {
  /** As the program last showed them: a letter, or null for a blank. Empty until it has. */
  readonly places: readonly (string | null)[];
  /** The word, once the program has given it away. */
  readonly givenAway?: string;
  /** Null when no number of misses ends the game. */
  readonly misses: { readonly allowed: number; readonly left: number } | null;
}

export interface Scene {
  /** False when it asks something else, has ended, or cannot be followed. */
  readonly asksForLetter: boolean;
  /** Answers that its question is known to take. */
  readonly choices?: readonly string[];
  readonly hits: readonly string[];
  readonly misses: readonly string[];
  readonly outcome?: 'won' | 'lost';
  readonly word?: WordScene;
  /** How often each hit occurs, in a game that shows no places. */
  readonly counts?: Readonly<Record<string, number>>;
}

export const EMPTY_SCENE: Scene = { asksForLetter: false, hits: [], misses: [] };

/** Follows a program as someone plays it. */
export interface Spectator {
  /** Each run has one line more than the last, or none, which starts the program again. */
  readonly see: (run: Run) => Promise<Scene>;
  /** The plot of the games so far. Null until one has a score. */
  readonly figure: () => Figure | null;
}
