import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isNamed } from '../../src/checker/assignment.ts';
import type { Report } from '../../src/checker/report.ts';
import {
  inTaskOrder,
  isOneTaskOn,
  ticksAfter,
} from '../../src/components/lesson/exercise/task-progress.ts';
import { lessonsSoFar, pageOf, readPython } from '../../src/course/lesson-folders.ts';
import { startingFile } from '../../src/course/starting-file.ts';
import { changesOf, STEPS } from '../../src/course/steps.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';
import { checkHangman, checkLesson, edited, type Edit } from '../checker/support.ts';
import { FOLDERS, folderOf, lessonFile } from '../lesson-files.ts';

const EXERCISES = FOLDERS.filter(({ hasExercise, stopsWith }) => hasExercise && !stopsWith);

const hasPassed = (report: Report, checks: string[]) =>
  ticksAfter(report, [checks], [])[0] === 'good';

function tasksOf(slug: string) {
  const lesson = folderOf(slug);
  const steps = readPython(lesson, STEPS, DEFAULT_SETTINGS);
  const page = readFileSync(pageOf(lesson), 'utf8');
  return [...page.matchAll(/<Task checks="(.*?)"[^]*?<\/Task>/g)].map(([text, checks]) => {
    const step = /<CodeHint step="(.*?)"/.exec(text)![1];
    return { step, text, checks: checks.split(' '), changes: changesOf(steps, step) };
  });
}

/** The file once a reader has done what a code hint shows. */
function withChanges(source: string, changes: string[][]) {
  return changes.reduce((text, lines) => {
    const [before, after] = ['+', '-'].map((sign) =>
      lines.flatMap((line) => (line.startsWith(sign) ? [] : `\n${line.slice(1)}`)).join(''),
    );
    const pieces = text.split(`${before}\n`);
    expect(pieces, before).toHaveLength(2);
    return pieces.join(`${after}\n`);
  }, source);
}

test.each(EXERCISES)('in $slug, each task ticks at its own step', async (lesson) => {
  const tasks = tasksOf(lesson.slug);
  let { source } = startingFile(lesson, FOLDERS, DEFAULT_SETTINGS);
  let before: ReturnType<typeof ticksAfter> = [];
  for (let done = 0; done <= tasks.length; done++) {
    source = withChanges(source, tasks[done - 1]?.changes ?? []);
    const report = await checkLesson(lesson.slug, source);
    const ticked = tasks.filter(({ checks }) => hasPassed(report, checks));
    expect(ticked.map(({ step }) => step)).toEqual(tasks.slice(0, done).map(({ step }) => step));
    expect(report.verdict).toBe(done < tasks.length ? 'fail' : 'pass');
    const after = ticksAfter(
      report,
      tasks.map(({ checks }) => checks),
      before,
    );
    if (done > 0 && done < tasks.length) {
      expect(isOneTaskOn(before, after)).toBe(true);
      // The same when a mistake in this task had cost every earlier tick.
      expect(
        isOneTaskOn(
          before.map(() => ''),
          after,
          done - 1,
        ),
      ).toBe(true);
    }
    before = after;
    // In Hangman, the advice at each step is about the task in hand.
    const [shown] = inTaskOrder(
      report.faults,
      tasks.map(({ checks }) => checks),
    );
    if (lesson.core && shown)
      expect(isNamed(shown.part, tasks[done].checks), shown.title).toBe(true);

    const open = Object.keys(report.parts).filter((part) => report.parts[part] === 'fail');
    const asked = ['runs', ...tasks.flatMap(({ checks }) => checks)];
    expect(open.filter((part) => !isNamed(part, asked))).toEqual([]);
  }
});

test.each(EXERCISES)(
  'in $slug, each task has a hint and asks for one to three lines',
  ({ slug }) => {
    for (const { step, text, changes } of tasksOf(slug)) {
      const written = (sign: string) =>
        changes.flat().flatMap((line) => (line.startsWith(sign) && line.slice(1).trim()) || []);
      // A line that only moves to the right is not a new one.
      const added = written('+').filter((line) => !written('-').includes(line));
      expect([1, 2, 3], step).toContain(added.length);
      expect(text, step).toContain('<Hint>');
    }
  },
);

/** The file after the first `count` tasks of a lesson. */
function fileAfter(slug: string, count: number) {
  const { source } = startingFile(folderOf(slug), FOLDERS, DEFAULT_SETTINGS);
  const done = tasksOf(slug).slice(0, count);
  return withChanges(
    source,
    done.flatMap(({ changes }) => changes),
  );
}

test.each(['end-game', 'reveal-again', 'whole-match'])(
  'a reader who follows the tasks, and takes no model answer, finishes %s',
  async (slug) => {
    const lessons = lessonsSoFar(folderOf(slug), EXERCISES);
    const changes = lessons.flatMap((each) => tasksOf(each.slug)).flatMap((task) => task.changes);
    const report = await checkLesson(slug, withChanges(fileAfter(lessons[0].slug, 0), changes));
    expect(report).toMatchObject({ verdict: 'pass', faults: [] });
  },
);

async function ticksFor(slug: string, source: string) {
  const report = await checkLesson(slug, source);
  return tasksOf(slug).map(({ checks }) => hasPassed(report, checks));
}

test.each<[string, number, ...Edit]>([
  ['choose-word', 1, 'choice(words)', "choice('words')"],
  ['choose-word', 1, 'random.choice(words)', 'words[0]'],
  ['choose-word', 1, 'word = random.choice', 'random.choice'],
  ['choose-word', 2, 'append(letter)', 'append(word)'],
  ['choose-word', 2, 'letter in word:', 'letter in words:'],
  ['choose-word', 3, 'not in letters', 'in word'],
  ['display-word', 1, 'shown +=', 'shown ='],
  ['display-word', 1, /in word(?=:\s+shown)/, 'in words'],
  ['display-word', 2, 'shown += letter', "shown += 'letter'"],
  ['display-word', 2, 'in correct_guesses:', 'in guessed_letters:'],
  ['validate-guess', 1, 'append(guess)', "append('guess')"],
  ['validate-guess', 2, '!= 1', '> 1'],
  ['validate-guess', 2, /\n +continue/, ''],
  ['two-players', 4, 'turn % 2', '0'],
  ['solver', 4, 'letter in word for', 'word.count(letter) for'],
])('in %s, task %i does not tick with %s changed to %s', async (slug, task, ...edit) => {
  const ticks = await ticksFor(slug, edited(fileAfter(slug, task), edit));
  expect(ticks[task - 1]).toBe(false);
});

test.each<[string, number, ...Edit]>([
  ['choose-word', 1, 'word = random.choice(words)', 'mine = words[random.randrange(5)]'],
  ['choose-word', 3, /letters = \[\]\n +for[^]*?append\(letter\)/, 'letters = set(word)'],
  ['display-word', 2, "shown = ''", 'shown = []'],
  ['validate-guess', 1, 'guessed_letters.append(guess)', 'guessed_letters.extend(guess)'],
])('in %s, task %i ticks with %s changed to %s', async (slug, task, ...edit) => {
  const ticks = await ticksFor(slug, edited(fileAfter(slug, task), edit));
  expect(ticks.indexOf(false)).toBe(task);
});

test('a finished function ticks every task, though it has none of the variables', async () => {
  const source = edited(fileAfter('two-players', 3), [
    /(The turns alternate."""\n) +pass/,
    '$1    return [sum(scores[::2]), sum(scores[1::2])]',
  ]);
  expect(await ticksFor('two-players', source)).not.toContain(false);
});

test('a half-written function is told what its variables hold', async () => {
  const source = edited(fileAfter('display-word', 1), ['shown +=', 'shown =']);
  const [fault] = (await checkLesson('display-word', source)).faults;
  expect(fault.title).toBe('`display_word` does not build the blanks yet');
  expect(fault.expected).toContain("`shown = '-'`");
});

test('the last lesson of Hangman has only parts of the whole game, and so no milestone', async () => {
  const source = lessonFile('end-game', 'solution');
  const { parts } = await checkLesson('end-game', source);
  expect((await checkHangman(source)).parts).toMatchObject(parts);
});
