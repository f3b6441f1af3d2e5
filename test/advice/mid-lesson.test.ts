// Model-written files of a beginner who is part of the way through a lesson, with later tasks unwritten.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { locateFault } from '../../src/advice/locate.ts';
import { slipsOf } from '../../src/advice/slips/report-slips.ts';
import { lessonAssignment } from '../../src/assignments/lesson-checks.ts';
import { inTaskOrder } from '../../src/components/lesson/exercise/task-progress.ts';
import { pageOf } from '../../src/course/lesson-folders.ts';
import { checkLesson, checksOfLesson, context, edited, programFrom } from '../checker/support.ts';
import { folderOf, lessonFile } from '../lesson-files.ts';

const LESSONS = [
  'choose-word',
  'display-word',
  'validate-guess',
  'check-guess',
  'game-loop',
  'end-game',
];

const read = (name: string) => readFileSync(`test/advice/fixtures/mid-lesson/${name}.py`, 'utf8');
const lessonOf = (name: string) => LESSONS[Number(/\d/.exec(name)) - 2];

/** The fault that the lesson's page leads with. */
async function adviceOn(name: string, source = read(name)) {
  const slug = lessonOf(name);
  const page = readFileSync(pageOf(folderOf(slug)), 'utf8');
  const tasks = [...page.matchAll(/<Task checks="(.*?)"/g)].map(([, checks]) => checks.split(' '));
  const report = await checkLesson(slug, source);
  const ordered = { ...report, faults: inTaskOrder(report.faults, tasks) };
  const assignment = lessonAssignment(await checksOfLesson(slug));
  return (await locateFault(assignment, programFrom(source), ordered, context)).faults[0];
}

test.each([
  ['lesson2-list-in-loop-append-word', 14, 'letters = []|for letter in word:'],
  ['lesson2-not-in-word', 15, 'if letter not in letters:'],
  ['lesson3-blanks-never-printed', 29, ''],
  ['lesson3-correct_letters-assign', 24, 'if letter in correct_guesses:'],
  ['lesson3-print-shown-global', 40, 'print(display_word(word, guessed_letters))'],
  ['lesson3-space-words', 23, 'for letter in word:'],
  ['lesson3-ticked-double', 29, ''],
  ['lesson4-assign-append', 46, "guessed_letters.append('guess')"],
  ['lesson4-eq-continue', 46, 'if len(guess) != 1:'],
  ['lesson4-len-eq-1', 46, 'if len(guess) != 1:'],
  ['lesson4-missing-not', 49, 'if not guess.isalpha():'],
  [
    'lesson4-repeat-after-append',
    53,
    "if guess in guessed_letters:|print('Again')|guessed_letters.append(guess)",
  ],
  ['lesson4-stray-again', 56, 'guessed_letters.append(guess)'],
  ['lesson5-attempts-indent', 65, 'attempts -= 1'],
  ['lesson5-global-top', 33, 'global attempts'],
  ['unparsable/lesson5-no-quotes', 63, "print('Not in the word')"],
  ['lesson6-len-word', 70, 'if len(correct_letters) == len(word_letters):'],
  ['lesson7-indent-gt1', 75, "if attempts > 0:|print('You win!')"],
  ['lesson7-no-else', 77, "else:|print('You lost. The word was', word)"],
  ['lesson7-task1-ticked-gt1', 75, 'if attempts > 0:'],
])('in %s, line %i is changed to %j', async (name, line, added) => {
  const { place, mend } = await adviceOn(name);
  expect(place?.line).toBe(line);
  expect(mend?.change.added.map((each) => each.trim()).join('|')).toBe(added);
});

test.each([
  ['lesson4-nested-isalpha', 49],
  ['lesson4-wrong-change', 53],
  ['lesson5-eq-word', 60],
  ['unparsable/lesson5-else', 62],
])('in %s, reading blames line %i', async (name, line) => {
  expect(await adviceOn(name)).toMatchObject({ basis: 'slip', place: { line } });
});

test('a call with no values is given them, and no variable takes its place', async () => {
  const name = 'lesson3-no-arguments';
  const { mend } = await adviceOn(
    name,
    edited(read(name), ['    print(shown)\n    return', '    return']),
  );
  expect(mend?.change.added).toEqual(['        print(display_word(word, guessed_letters))']);
  expect(mend?.slip).toContain('needs more values');
});

test('a `continue` that is out of its `if` is moved into it', async () => {
  const name = 'lesson4-eq-continue';
  const { mend } = await adviceOn(name, edited(read(name), ['== 1', '!= 1']));
  expect(mend?.change).toMatchObject({ line: 48, added: ['            continue'] });
});

test('a `display_word` that prints passes when the player sees the word once a turn', async () => {
  const source = edited(
    read('lesson3-ticked-double'),
    ['    print(shown)\n\n', '\n'],
    ['print(display_word(word, guessed_letters))', 'display_word(word, guessed_letters)'],
  );
  expect((await checkLesson('display-word', source)).verdict).toBe('pass');
});

test('blanks that are on the screen are not said to be missing', async () => {
  const { faults } = await checkLesson('validate-guess', read('lesson3-blanks-never-printed'));
  expect(faults.find(({ check }) => check === 'opening-blanks')?.title).toContain('also printed');
});

test('a warning that a new letter gets too is quoted', async () => {
  const [fault] = (await checkLesson('validate-guess', read('lesson4-stray-again'))).faults;
  expect(fault.expected).toContain('`Again` is also printed for a new letter.');
});

test('a narrow win that is called a loss fails the win, and is the game that is shown', async () => {
  const { parts, faults } = await checkLesson('end-game', read('lesson7-task1-ticked-gt1'));
  expect(parts['win.announced']).toBe('fail');
  expect(faults[0].expected).toContain('This game was won');
  expect(faults[0].evidence.game?.guesses.join('')).toMatch(/^.{5}aple$/);
});

test('praise for a miss does not count as its message', async () => {
  const source = edited(
    read('lesson5-eq-word'),
    ['== word', 'not in word'],
    ['correct_guesses.a', 'correct_letters.a'],
  );
  expect((await checkLesson('check-guess', source)).parts['miss.announced']).toBe('fail');
});

test('a missing `return` is hinted at only once its task is reached', async () => {
  const kindsIn = async (source: string) =>
    slipsOf(programFrom(source), await checkLesson('choose-word', source)).map(({ kind }) => kind);
  expect(await kindsIn(read('lesson2-not-in-word'))).toEqual([]);
  const unreturned = edited(lessonFile('choose-word', 'solution'), [/ +return word, .*\n/, '']);
  expect(await kindsIn(unreturned)).toEqual(['no-return']);
});
