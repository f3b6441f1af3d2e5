import type { Assignment } from '../checker/assignment.ts';
import { hangman } from './hangman/hangman.ts';
import { reveal } from './reveal/reveal.ts';
import { supplies } from './supplies/supplies.ts';

/** The first is the default. */
export const ASSIGNMENTS: readonly [Assignment, ...Assignment[]] = [hangman, reveal, supplies];
