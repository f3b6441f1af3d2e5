import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { lessonAssignment } from '../../src/assignments/lesson-checks.ts';
import { checkProgram } from '../../src/checker/check-program.ts';
import { checksOf, verifyExercise } from '../../src/course/exercises.ts';
import { readLessonFolders } from '../../src/course/lesson-folders.ts';
import { matchingWords } from '../../src/engine/candidates.ts';
import { alphabetOf, countLetter } from '../../src/engine/letters.ts';
import { totalsOf } from '../../src/engine/match.ts';
import { readNumber } from '../../src/engine/numbers.ts';
import { winningScore, wordsOfLength } from '../../src/engine/reveal.ts';
import { scoreRows } from '../../src/engine/score-rows.ts';
import { bestLetter } from '../../src/engine/strategies.ts';
import { startTurn, turnScore } from '../../src/engine/turn.ts';
import {
  checkLesson,
  checksOfLesson,
  context,
  edited,
  lessonFile,
  programFrom,
} from '../checker/support.ts';
import { folderWith } from '../temporary-folder.ts';

const PAGE = (matter = '') =>
  `---\ntitle: Double\ngoal: double.\n${matter}\n---\n\n<Exercise onRun="" />`;
const FILES = {
  'index.mdx': PAGE(),
  'starter.py': 'def double(n):\n    pass\n',
  'solution.py': 'def double(n):\n    return n * 2\n',
  'cases.py': 'cases = ["double(2)", "double(-5)"]\n',
};

function lessonWith(changes) {
  const project = folderWith({});
  const folder = join(project, 'src/content/lessons/12-double');
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries({ ...FILES, ...changes })) {
    if (text !== null) writeFileSync(join(folder, name), text as string);
  }
  return readLessonFolders(project);
}

describe('an exercise that an instructor adds', () => {
  test('from the manual builds', async () => {
    const [section] = /## Add a lesson[^]*?\n## /.exec(readFileSync('docs/teaching.md', 'utf8'))!;
    const blocks = [...section.matchAll(/^```\w+\n([^]*?)^```/gm)];
    const files = blocks.map(([, text]) => [/^# (.*)/.exec(text)?.[1] ?? 'index.mdx', text]);
    const lessons = lessonWith(Object.fromEntries(files));
    await verifyExercise(lessons[0], lessons, context);
    expect(lessons[0].hasExercise).toBe(true);
    expect(await checksOf(lessons[0], lessons, context)).toMatchObject({
      cases: { checks: [{ cases: [3, 0, 5].map((json) => ({ returns: { json } })) }] },
    });
  });

  test('may be an assignment’s folder with a page, its data, and no starter', async () => {
    const lessons = lessonWith({
      'starter.py': null,
      'factor.txt': '2',
      'solution.py': "print(int(input()) * int(open('factor.txt').read()))",
      'cases.py': "wording = 'free'\ncases = {'Doubles': [(None, [4]), (None, [9])]}",
    });
    await verifyExercise(lessons[0], lessons, context);
    expect(await checksOf(lessons[0], lessons, context)).toMatchObject({
      cases: { files: { 'factor.txt': '2' }, checks: [{ id: 'Doubles' }] },
    });
  });

  test.each([
    ['return n * 2', 'return n + n', 'return n + 2'],
    ['print("Twice", n, "is", n * 2)', 'print(f"Twice {n} is {n + n}")', 'print(n * 2)'],
    ['return {n, 9, 17}', 'return {17, 9, n}', 'return {n}'],
    ['return n if n > 0 else None', 'if n > 0: return n', 'return n'],
  ])('with the solution %s passes %s and fails %s', async (solution, right, wrong) => {
    const source = (body) => `def double(n):\n    ${body}\n`;
    const lessons = lessonWith({ 'solution.py': source(solution) });
    await verifyExercise(lessons[0], lessons, context);
    const carried = JSON.parse(JSON.stringify(await checksOf(lessons[0], lessons, context)));
    const verdictOf = async (body) =>
      (await checkProgram(lessonAssignment(carried), programFrom(source(body)), context)).verdict;
    expect([await verdictOf(right), await verdictOf(wrong)]).toEqual(['pass', 'fail']);
  });

  test.each([
    [{ 'cases.py': null }, /index\.mdx\n.*no checks/],
    [
      { 'cases.py': null, 'index.mdx': PAGE('assignment: chess\nadds: [win]') },
      /index\.mdx\n.*chess/,
    ],
    [
      { 'cases.py': null, 'index.mdx': PAGE('assignment: hangman\nadds: [won]') },
      /index\.mdx\n.*won/,
    ],
    [{ 'index.mdx': '---\ntitle: A\n---\n' }, /index\.mdx, goal/],
    [{ 'cases.py': 'cases = ["double(2)"' }, /cases\.py, line 1\n.*SyntaxError/],
    [{ 'cases.py': 'case = ["double(2)"]' }, /cases\.py\n.*no list named cases/],
    [{ 'cases.py': 'cases = []' }, /cases\.py, line 1\n.*empty/],
    [{ 'cases.py': 'cases = ["double(2)", ("double(2)", 4)]' }, /cases\.py, line 1, case 2/],
    [{ 'cases.py': 'cases = ["treble(2)"]' }, /cases\.py, line 1, case 1[^]*defines/],
    [
      { 'cases.py': 'cases = ["double(2)" "double(3)"]' },
      /cases\.py, line 1, case 1\n.*SyntaxError/,
    ],
    [{ 'cases.py': 'cases = ["double(2, 3)"]' }, /cases\.py, line 1, case 1\n.*TypeError/],
    [{ 'solution.py': null }, /solution\.py\n.*no such file/],
    [
      { 'solution.py': 'def double(n):\n    return n / 0\n' },
      /solution\.py, line 2\n.*ZeroDivision/,
    ],
    [
      { 'solution.py': 'def double(n):\n    while True: pass\n' },
      /solution\.py, line 2\n.*does not end/,
    ],
    [{ 'starter.py': FILES['solution.py'] }, /starter\.py\n.*already passes/],
  ])('with %j stops the build and names the file', async (changes, message) => {
    const build = async () => {
      const lessons = lessonWith(changes);
      await verifyExercise(lessons[0], lessons, context);
    };
    await expect(build()).rejects.toThrow(message);
  });
});

const ALPHABET = alphabetOf([]);
const ENGINE = {
  words_of_length: wordsOfLength,
  ask_number: (_, min, max, lines) =>
    lines.map((line) => readNumber(line, { min, max })).find((each) => 'value' in each).value,
  score: (won, left) => (won ? winningScore(left) : 0),
  count_letter: countLetter,
  turn_score: (solved, used) =>
    turnScore({
      ...startTurn('glue', ALPHABET),
      guessedLetters: ALPHABET.slice(0, used),
      guessedWords: solved ? ['glue'] : ['a', 'b', 'c'],
    }),
  totals: (scores) => Object.values(totalsOf(scores)),
  score_rows: (scores) => scoreRows(scores),
  matching_words: matchingWords,
  best_letter: (words, guessed) => bestLetter(words, guessed, ALPHABET),
};

test.each(['secret-word-reveal', 'two-players', 'plot-scores', 'solver'])(
  'the solution of %s gives the engine’s results',
  async (slug) => {
    const cases = (await checksOfLesson(slug)).cases.checks.flatMap((check) => check.cases);
    expect(cases.length).toBeGreaterThan(5);
    for (const { returns, ...call } of cases) {
      const [, name, written] = /^(\w+)\((.*)\)$/.exec(call.code)!;
      const json = written.replaceAll("'", '"').replaceAll(/True|False/g, (it) => it.toLowerCase());
      expect(returns.json, call.code).toEqual(ENGINE[name](...JSON.parse(`[${json}]`), call.lines));
    }
  },
);

test.each([
  ['the skeleton', 'pass', lessonFile('the-plan', 'starter')],
  ['a later lesson’s file', 'pass', lessonFile('end-game', 'solution')],
  [
    'a syntax error',
    'fail',
    edited(lessonFile('the-plan', 'starter'), ['hangman():', 'hangman()']),
  ],
  ['another TypeError', 'fail', "print('a' + 1)"],
  ['an empty file', 'fail', ''],
])('in the first lesson, %s gets a %s', async (_, verdict, source) => {
  expect((await checkLesson('the-plan', source)).verdict).toBe(verdict);
});
