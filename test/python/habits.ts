import { readFileSync } from 'node:fs';
import { hangman } from '../../src/assignments/hangman/hangman.ts';
import { checkProgram } from '../../src/checker/check-program.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { context } from '../checker/support.ts';

export const reported = (name: string) => readFileSync(`test/python/programs/${name}.py`, 'utf8');

export function wordList(length: number) {
  const random = seededRandom(1);
  const letter = () => String.fromCharCode(97 + random() * 26);
  const word = () => Array.from({ length: 3 + random() * 8 }, letter).join('');
  return Array.from({ length }, word).join('\n');
}

export const withWords = (source: string, words: string) => ({
  entry: 'hangman.py',
  files: { 'hangman.py': source, 'words.txt': words },
});

export function checkByPlay(source: string, words = 'pocket\nsaddle\ntunnel\n', run = context.run) {
  return checkProgram(hangman, withWords(source, words), { ...context, run, playOnly: true });
}

/** The same game, which also goes through all of its words before each guess. */
export const SCANS_EACH_TURN = reported('big-list-filtered')
  .replace('5 <= len(line) <= 8 and ', '')
  .replace(
    '    guess = input',
    `    fits = 0
    for other in words:
        if len(other) == len(word) and all(a == b or b not in guessed for a, b in zip(other, word)):
            fits += 1
$&`,
  );
