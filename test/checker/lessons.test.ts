import { describe, expect, test } from 'vitest';
import { hangman } from '../../src/assignments/hangman/hangman.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../src/settings/settings.ts';
import {
  checkLesson,
  checksThat,
  context,
  edited,
  lessonFile,
  mistakesIn,
  type Edit,
} from './support.ts';

const CHECK_IDS = hangman.checks.map(({ id }) => id);

const changed = (attempts: number, blank: string): Settings => ({
  ...DEFAULT_SETTINGS,
  hangman: { attempts, blank, drawing: 'balloons' },
  reveal: { wordLength: { min: 5, max: 5 }, misses: { min: 1, max: 20 } },
});

// Each lesson, where its starter comes from, and the first mistake found in that starter.
const LESSONS = [
  ['choose-word', 'the-plan', 'starter', 'choose-word-not-picked'],
  ['display-word', 'choose-word', 'solution', 'display-word-not-built'],
  ['validate-guess', 'display-word', 'solution', 'length-not-checked'],
  ['check-guess', 'validate-guess', 'solution', 'hit-not-announced'],
  ['game-loop', 'check-guess', 'solution', 'win-never-ends'],
  ['end-game', 'game-loop', 'solution', 'win-not-announced'],
  ['secret-word-reveal', 'secret-word-reveal', 'starter', 'words-of-length-wrong'],
  ['two-players', 'two-players', 'starter', 'count-letter-not-counted'],
  ['plot-scores', 'plot-scores', 'starter', 'score-rows-not-scores'],
  ['solver', 'solver', 'starter', 'matching-words-not-collected'],
] as const;

describe.each([
  ['the default settings', DEFAULT_SETTINGS],
  ['one attempt and dots', changed(1, '.')],
  ['fifteen attempts and an emoji', changed(15, '🟦')],
])('with %s', (_, settings) => {
  const check = (slug: string, source: string) =>
    checkLesson(slug, source, { ...context, settings });

  test.each(LESSONS)('the model answer of %s passes', async (slug) => {
    const report = await check(slug, lessonFile(slug, 'solution', settings));
    expect(report).toMatchObject({ verdict: 'pass', faults: [], notes: [] });
  });

  test.each(LESSONS)('the starter of %s fails', async (slug, from, name, mistake) => {
    const report = await check(slug, lessonFile(from, name, settings));
    expect(report.verdict).toBe('fail');
    expect(report.faults[0]).toMatchObject({ mistake });
  });
});

test.each([
  ['choose-word', CHECK_IDS.slice(1, 2)],
  ['display-word', CHECK_IDS.slice(1, 5)],
  ['validate-guess', CHECK_IDS.slice(1, 8)],
  ['check-guess', CHECK_IDS.filter((id) => id !== 'win')],
  ['game-loop', CHECK_IDS],
  ['end-game', CHECK_IDS],
])('a finished game passes exactly the checks of %s', async (slug, ids) => {
  const report = await checkLesson(slug, lessonFile('end-game', 'solution'), context);
  expect(checksThat('pass', report)).toEqual(ids);
  expect(report.checks).toHaveLength(ids.length);
});

test('an error that blocks an early lesson is reported there', async () => {
  const source = edited(lessonFile('choose-word', 'solution'), ['in word:', 'in word']);
  const report = await checkLesson('choose-word', source, context);
  expect(mistakesIn(report)).toEqual(['syntax-error']);
});

test.each<[string, string, Edit]>([
  ['display-word', 'mask-not-redrawn', [/^( {8})print\((display_word.*)\)/m, '$1$2']],
  ['validate-guess', 'mask-not-redrawn', [/^( {8})print\((display_word.*)\)/m, '$1$2']],
  ['validate-guess', 'refusal-ends-game', [/continue/g, 'break']],
  ['validate-guess', 'missing-continue', [/continue/g, 'pass']],
  [
    'validate-guess',
    'every-letter-refused',
    ['.lower()', '.lower()\n        guessed_letters.append(guess)'],
  ],
])('%s finds %s in a half-built game', async (slug, mistake, edit) => {
  const report = await checkLesson(slug, edited(lessonFile(slug, 'solution'), edit), context);
  expect(mistakesIn(report)).toEqual([mistake]);
});
