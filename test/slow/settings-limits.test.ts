// Whatever course.yaml accepts must leave the lessons solvable.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fillSettings } from '../../src/course/fill-settings.ts';
import { settingsSchema } from '../../src/course/schema.ts';
import { checkLesson } from '../checker/support.ts';
import { python } from '../python/shared-python.ts';

const schema = settingsSchema([]);
const files = { 'lowerwords.txt': readFileSync('src/data/lowerwords.txt', 'utf8') };

async function problemsWith(folder, values) {
  const settings = schema.parse(values);
  const answer = readFileSync(`src/content/lessons/${folder}/solution.py`, 'utf8');
  const context = { run: python.run, settings, files };
  const report = await checkLesson(folder.slice(3), fillSettings(answer, settings), context);
  return report.checks.filter(({ verdict }) => verdict !== 'pass');
}

const ascii = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code));
const blanks = [...ascii, '•', '□', '—', '⬜', '🎈'].filter(
  (blank) => schema.safeParse({ hangman: { blank } }).success,
);

test.each(blanks)('the model answer passes with the blank %j', async (blank) => {
  expect(await problemsWith('07-end-game', { hangman: { blank } })).toEqual([]);
});

test.each(['1', '2', '3', '15'])('the model answers pass with %s attempts', async (attempts) => {
  for (const folder of ['04-validate-guess', '05-check-guess', '06-game-loop', '07-end-game']) {
    expect(await problemsWith(folder, { hangman: { attempts } })).toEqual([]);
  }
});

test.each([
  { wordLength: { min: '2', max: '30' }, misses: { min: '1', max: '20' } },
  { wordLength: { min: '5', max: '5' }, misses: { min: '1', max: '1' } },
])('the model answer passes with the ranges %j', async (reveal) => {
  expect(await problemsWith('08-secret-word-reveal', { reveal })).toEqual([]);
});
