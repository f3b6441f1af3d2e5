import { readFileSync } from 'node:fs';
import { fillSettings } from '../../src/course/fill-settings.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';
import { writeProgress } from '../../src/work/progress-format.ts';

const lessonFile = (path: string) =>
  fillSettings(readFileSync(`src/content/lessons/${path}`, 'utf8'), DEFAULT_SETTINGS);

export const GOOD_GAME = lessonFile('07-end-game/solution.py');
export const STARTER = lessonFile('01-the-plan/starter.py');
export const REVEAL_GAME = readFileSync('test/assignments/programs/reveal/flat.py', 'utf8');

/** Fails `loss` and nothing else. */
export const HIDES_THE_WORD = GOOD_GAME.replace(/(print\(.*The word was.*), word\)/, '$1)');

export const ENDLESS_LOOP = 'while True:\n    pass\n';
export const SYNTAX_ERROR = 'def hangman()\n    pass\n';

/** A progress file with this code in the lessons' hangman.py. `done` are its ticks. */
export function progressFile(source: string, done: string[] = [], passed?: string) {
  const versions = passed
    ? [{ source: passed, reason: 'passed', keptAt: '2026-10-05T10:00:00Z' }]
    : [];
  return writeProgress({ done, files: [{ name: 'hangman', source, versions }] });
}

export const AFTER_LESSON_3 = lessonFile('03-display-word/solution.py');
