import { readFileSync } from 'node:fs';
import { fillSettings } from '../../src/course/fill-settings.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';

const lessonFile = (path: string) =>
  fillSettings(readFileSync(`src/content/lessons/${path}`, 'utf8'), DEFAULT_SETTINGS);

export const GOOD_GAME = lessonFile('07-end-game/solution.py');
export const STARTER = lessonFile('01-the-plan/starter.py');
export const REVEAL_GAME = readFileSync('test/assignments/programs/reveal/flat.py', 'utf8');

/** Fails `loss` and nothing else. */
export const HIDES_THE_WORD = GOOD_GAME.replace(/(print\(.*The word was.*), word\)/, '$1)');

export const ENDLESS_LOOP = 'while True:\n    pass\n';
export const SYNTAX_ERROR = 'def hangman()\n    pass\n';
