import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { carryFunctions, functionsIn } from '../../src/assignments/carry-functions.ts';
import { codeHint } from '../../src/course/code-hint.ts';
import { pageOf } from '../../src/course/lesson-folders.ts';
import { startingFile } from '../../src/course/starting-file.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';
import { checkLesson } from '../checker/support.ts';
import { FOLDERS, lessonFile, withHint } from '../lesson-files.ts';

const EXERCISES = FOLDERS.filter(({ hasExercise, stopsWith }) => hasExercise && !stopsWith);

test.each(EXERCISES)(
  'in $slug, the code hint for the whole lesson works as shown',
  async (lesson) => {
    const page = readFileSync(pageOf(lesson), 'utf8');
    const start = startingFile(lesson, FOLDERS, DEFAULT_SETTINGS).source;
    const solution = lessonFile(lesson.slug, 'solution');
    const named = /<CodeHint functions=\{(.*?)\}/.exec(page)?.[1];
    const names = named && JSON.parse(named.replaceAll("'", '"'));
    const hintFor = (only) =>
      codeHint(start, solution, only)
        .map(({ text }) => text)
        .join('');

    // Where a hint shows only some of the functions, the reader has written the others.
    const changed = [...functionsIn(hintFor(undefined)).keys()];
    const ownWork = hintFor(changed.filter((name) => names && !names.includes(name)));
    const after = await checkLesson(
      lesson.slug,
      withHint(withHint(start, ownWork), hintFor(names)),
    );
    expect(after).toMatchObject({ verdict: 'pass', faults: [] });
  },
);

test('a function is carried with what it uses, and with nothing else', () => {
  const earlier = `import math
import os
LOST = 26
scores = [1, 2]

def half(n):
    return math.floor(n / 2)

def total(scores):
    # Mine.
    return half(sum(scores)) + LOST

def play():
    return 'old'

answer = input('?')
print(total(scores))
`;
  const game = `import random\n\n\ndef play():\n    return 'new'\n`;
  const whole = carryFunctions(game, earlier, ['total', 'play']);
  expect(whole.split('\n\n\n')).toEqual([
    'import random',
    'import math',
    'LOST = 26',
    'def half(n):\n    return math.floor(n / 2)',
    'def total(scores):\n    # Mine.\n    return half(sum(scores)) + LOST',
    "def play():\n    return 'new'\n",
  ]);
  expect(carryFunctions(whole, earlier, ['total', 'play'])).toBe(whole);
});
