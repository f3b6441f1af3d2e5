// For pages and layouts, at build time.
import { TWO_PLAYERS } from '../dialogue/supplies-wording.ts';
import { count } from '../dialogue/wording.ts';
import { WIN_POINTS } from '../engine/reveal.ts';
import { WORD_GUESSES_ALLOWED } from '../engine/turn.ts';
import { DEFAULT_SETTINGS, lostWordScore } from '../settings/settings.ts';
import { settings } from './course.ts';

export interface GameListing {
  readonly title: string;
  readonly players: string;
  readonly summary: string;
  readonly rules: readonly string[];
}

const hasOwnTheme = settings.supplies.theme !== DEFAULT_SETTINGS.supplies.theme;

export const GAMES = {
  hangman: {
    title: 'Hangman',
    players: 'One player',
    summary: 'Find the word, a letter at a time, before your attempts run out.',
    rules: [
      `You start with ${count(settings.hangman.attempts, 'attempt')}.`,
      'A hit shows every place that holds the letter. A miss costs one attempt.',
      'A word scores the attempts you have left, so a loss scores 0.',
    ],
  },
  reveal: {
    title: 'Secret Word Reveal',
    players: 'One player',
    summary: 'Pick the word’s length and your own odds, then keep the balloons in the air.',
    rules: [
      'Before each game, choose the length of the word and the misses you may make.',
      'A hit shows every place that holds the letter. A miss pops a balloon.',
      `A win scores ${WIN_POINTS}, plus the misses you have left. A loss scores 0.`,
    ],
  },
  supplies: {
    title: hasOwnTheme ? TWO_PLAYERS : 'School Supplies',
    players: 'Two players, or you and the computer',
    summary: 'Take turns at a word with no blanks to help you. The fewest letters wins.',
    rules: [
      'A letter tells you how many times it occurs, but never where.',
      `After each letter you may guess the word. ${WORD_GUESSES_ALLOWED} wrong words lose it.`,
      `You score the letters you used. A lost word scores one for each key: ${lostWordScore(settings)} with the course’s words.`,
      'The lower total wins.',
    ],
  },
} as const satisfies Record<string, GameListing>;

/** The two-player game's name depends on the course's theme. */
export function gameTitle({ id, title }: { id: string; title: string }): string {
  return Object.entries(GAMES).find(([game]) => game === id)?.[1].title ?? title;
}
