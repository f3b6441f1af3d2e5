import { expect, test } from 'vitest';
import { starterOf, TASKS } from '../../src/components/teach/guide/tasks.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';
import { checkHangman, checkLesson, context } from '../checker/support.ts';
import { FOLDERS, lessonFile } from '../lesson-files.ts';
import { run } from '../python/shared-python.ts';

test.each([
  ['reveal.py', ['5', '5']],
  ['supplies.py', [...'abcdefghijklmnopqrstuvwxyz']],
])('the starter of %s runs', async (fileName, lines) => {
  const starter = starterOf(fileName, FOLDERS, DEFAULT_SETTINGS)!;
  const { ending } = await run(starter, { lines, files: context.files });
  expect(['waiting', 'finished']).toContain(ending.kind);
});

test.each([5, 10])('the sheet says that a game of %i attempts passes with a note', async (n) => {
  const settings = { ...DEFAULT_SETTINGS, hangman: { ...DEFAULT_SETTINGS.hangman, attempts: n } };
  const report = await checkHangman(lessonFile('end-game', 'solution', settings));
  expect(report).toMatchObject({ verdict: 'pass', missesAllowed: n });
  expect(report.notes.join()).toContain('the course allows 6');
  expect(TASKS.hangman!(DEFAULT_SETTINGS).join()).toMatch(/6 attempts.*another number.*a note/);
});

test('with ñ in the bank, the sheet, the lessons and the checker score a lost word 27', async () => {
  const bank = [...DEFAULT_SETTINGS.supplies.bank.slice(1), 'pestaña'];
  const settings = { ...DEFAULT_SETTINGS, supplies: { ...DEFAULT_SETTINGS.supplies, bank } };
  expect(TASKS.supplies!(settings).join()).toContain('27 for a lost word');
  const answer = lessonFile('guess-the-word', 'solution', settings);
  expect(answer).toContain('return 27');
  const verdictOf = async (source: string) =>
    (await checkLesson('guess-the-word', source, { ...context, settings })).verdict;
  expect(await verdictOf(answer)).toBe('pass');
  expect(await verdictOf(answer.replace('return 27', 'return 26'))).toBe('fail');
});
