import { readFileSync } from 'node:fs';
import { fillSettings } from '../../src/course/fill-settings.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';

export const GOOD_GAME = fillSettings(
  readFileSync('src/content/lessons/07-end-game/solution.py', 'utf8'),
  DEFAULT_SETTINGS,
);

/** Fails `loss` and nothing else. */
export const HIDES_THE_WORD = GOOD_GAME.replace(/(print\(.*The word was.*), word\)/, '$1)');

export const ENDLESS_LOOP = 'while True:\n    pass\n';
export const SYNTAX_ERROR = 'def hangman()\n    pass\n';
