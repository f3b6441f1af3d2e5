import { beforeAll, describe, expect, test } from 'vitest';
import { hangman } from '../../src/assignments/hangman/hangman.ts';
import type { Report } from '../../src/checker/report.ts';
import { checkMarks, type MarkingContext } from '../../src/marking/check-marks.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';
import { python as shared } from '../python/shared-python.ts';
import { ENDLESS_LOOP, GOOD_GAME, HIDES_THE_WORD, SYNTAX_ERROR } from './class-files.ts';
import { submissionsIn, zipOf, type Contents } from './handed-in.ts';

// Left running from one test to the next, since starting it is slow.
const python = { ...shared, stop() {} };

async function mark(contents: Contents, context: Partial<MarkingContext> = {}) {
  const submissions = await submissionsIn(contents);
  return checkMarks(
    submissions.map((submission) => ({ submission })),
    {
      assignment: hangman,
      createPython: () => python,
      cores: 1,
      memory: 8,
      verdictsOnly: true,
      settings: DEFAULT_SETTINGS,
      files: {},
      ...context,
    },
  );
}

test('an awkward class finishes with the right row for each student', async () => {
  const accented = GOOD_GAME.replace('Welcome', '¡Olé! Welcome').replaceAll('\n', '\r\n');
  const zip = zipOf({
    'ada/hangman.py': ENDLESS_LOOP,
    'bo/hangman.py': SYNTAX_ERROR,
    'cy/hangman.py': Buffer.from(accented.replace('attempts = 6', 'attempts = 8'), 'latin1'),
    'di/hangman.py': Buffer.from(`\ufeff${HIDES_THE_WORD}`, 'utf16le'),
    'ed/hangman.py': '',
    'flo/hangman.docx': 'essay',
    '__MACOSX/ada/._hangman.py': '\0',
  });
  const reported: unknown[] = [];
  const marks = await mark({ 'class.zip': zip }, { onChecked: (index) => reported.push(index) });
  expect(reported).toEqual([...marks.keys()]);
  const rows = marks.map(({ submission, report }) => [
    submission.student,
    report.verdict,
    report.faults[0]?.check,
    report.missesAllowed,
  ]);
  expect(rows).toEqual([
    ['ada', 'fail', 'runs', null],
    ['bo', 'fail', 'runs', null],
    ['cy', 'pass', undefined, 8],
    ['di', 'fail', 'loss', 6],
    ['ed', 'fail', 'runs', null],
    ['flo', 'unchecked', undefined, null],
  ]);
});

describe('the next file gets the result it would alone', () => {
  const files = { 'lowerwords.txt': 'apple banana orange grape kiwi' };
  const bystander = GOOD_GAME.replace(
    /^words = .*/m,
    `import os
assert not any(os.path.exists(folder + '/left.txt') for folder in ['.', '/tmp', '/lib'])
words = open('lowerwords.txt').read().split()
assert len(words) == 5`,
  );
  let alone: Report | undefined;
  beforeAll(async () => {
    alone = (await mark({ 'bo.py': bystander }, { files }))[0]?.report;
    expect(alone?.verdict).toBe('pass');
  });

  const meddlers = {
    'patches builtins, random and sys.modules': `import builtins, random, sys, types
random.choice = random.Random.choice = lambda *args: 'zzz'
sys.modules['random'] = types.ModuleType('random')
builtins.print = lambda *args, **options: None
builtins.input = lambda prompt='': 'z'`,
    'writes files in its folder': `for path in ['lowerwords.txt', 'left.txt', '/tmp/left.txt']:
    with open(path, 'w') as file:
        file.write('zzz')
${ENDLESS_LOOP}`,
    // Each run of these two costs a new interpreter. The loop ends their check after the first.
    'writes a file elsewhere': `open('/lib/left.txt', 'w').close()\n${ENDLESS_LOOP}`,
    'reaches JavaScript': `import os
os.umask(0o777)
${ENDLESS_LOOP}`,
    'runs away': `import builtins
builtins.len = lambda thing: 0
text = 'z'
while True:
    text += text`,
  };

  test.each(Object.entries(meddlers))('after one that %s', async (_, meddler) => {
    const [first, second] = await mark({ 'ada.py': meddler, 'bo.py': bystander }, { files });
    // It failed, but not through an error that would have cut its meddling short.
    expect(first?.report.verdict).toBe('fail');
    expect(first?.report.faults[0]?.evidence.error).toBeUndefined();
    expect(second?.report).toEqual(alone);
  });
});

test('stopping in the middle of a file keeps the marks before it, and gives it none', async () => {
  const stopping = new AbortController();
  let runs = 0;
  const run: typeof python.run = (requests, signal) => {
    runs += 1;
    queueMicrotask(() => stopping.abort());
    return python.run(requests, signal);
  };
  const marks = await mark(
    { 'a.docx': '', 'b.py': ENDLESS_LOOP, 'c.py': GOOD_GAME },
    { createPython: () => ({ ...python, run }), signal: stopping.signal },
  );
  expect(marks.map(({ report }) => report?.verdict)).toEqual(['unchecked', undefined, undefined]);
  expect(runs).toBe(1);
});

test('a Python that cannot load is an error, and never a student’s fault', async () => {
  const run = () => Promise.reject(new Error('offline'));
  await expect(
    mark({ 'a.py': GOOD_GAME }, { createPython: () => ({ ...python, run }) }),
  ).rejects.toThrow('offline');
});

test('a class is shared among the cores, with every verdict before any line', async () => {
  const files = Object.fromEntries([...'abcdefghi'].map((name) => [`${name}.py`, SYNTAX_ERROR]));
  const [steps, stopped] = [[], []];
  await mark(files, {
    cores: 4,
    verdictsOnly: false,
    createPython: (_, index) => ({ ...python, stop: () => stopped.push(index) }),
    onChecked: (_, { isLocated }) => steps.push(isLocated),
  });
  expect(stopped).toEqual([0, 1]);
  // The other Python may still be on its last verdict when the first search ends.
  expect(steps.slice(0, 8)).not.toContain(true);
  expect(steps.filter(Boolean)).toHaveLength(9);
});

test.each([
  [0.5, 1],
  [2, 2],
  [64, 3],
])('with %d GB of memory, 8 cores check 24 files on %i Pythons', async (memory, pythons) => {
  const files = Object.fromEntries(Array.from({ length: 24 }, (_, at) => [`s${at}.docx`, '']));
  let made = 0;
  await mark(
    { ...files, 's0.py': SYNTAX_ERROR },
    { cores: 8, memory, createPython: () => (made++, python) },
  );
  expect(made).toBe(pythons);
});

test('row by row, a fault’s line is found before the next file is checked', async () => {
  const steps = [];
  await mark(
    { 'a.py': SYNTAX_ERROR, 'b.py': SYNTAX_ERROR },
    { verdictsOnly: false, rowByRow: true, onChecked: (index) => steps.push(index) },
  );
  expect(steps).toEqual([0, 0, 1, 1]);
});

test('a program that trips the checker costs only its own row', async () => {
  const prepare = (runner, options) =>
    runner.program.entry === 'a.py'
      ? Promise.reject(new Error('Oh'))
      : hangman.prepare(runner, options);
  const marks = await mark(
    { 'a.py': '', 'b.py': SYNTAX_ERROR },
    { assignment: { ...hangman, prepare } },
  );
  expect(marks.map(({ report }) => report.verdict)).toEqual(['unchecked', 'fail']);
});
