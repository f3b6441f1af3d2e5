import { afterAll, expect, test } from 'vitest';
import { markSubmissions, type MarkingContext } from '../../src/marking/mark-submissions.ts';
import { createNodePython } from '../../src/python/node/node-python.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';
import { ENDLESS_LOOP, GOOD_GAME, HIDES_THE_WORD, SYNTAX_ERROR } from './class-files.ts';
import { submissionsIn, zipOf, type Contents } from './handed-in.ts';

const python = createNodePython();
afterAll(() => python.stop());

async function mark(contents: Contents, context: Partial<MarkingContext> = {}) {
  const submissions = await submissionsIn(contents);
  return markSubmissions(submissions, {
    python,
    settings: DEFAULT_SETTINGS,
    files: {},
    ...context,
  });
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
  const marks = await mark({ 'class.zip': zip }, { onMark: (mark) => reported.push(mark) });
  expect(reported).toEqual(marks);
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

test('a file that patches builtins, random and sys.modules changes no other result', async () => {
  const meddler = `
import builtins, random, sys, types
random.choice = lambda items: 'zzz'
random.Random.choice = lambda self, items: 'zzz'
random.Random._randbelow = lambda self, n: 0
sys.modules['random'] = types.ModuleType('random')
builtins.print = lambda *args, **options: None
builtins.input = lambda prompt='': 'z'
builtins.len = lambda thing: 1
`;
  const [before, , after] = await mark({ '1.py': GOOD_GAME, '2.py': meddler, '3.py': GOOD_GAME });
  expect(before?.report.verdict).toBe('pass');
  expect(after?.report).toEqual(before?.report);
});

test('stopping in the middle of a file keeps the marks before it, and gives it none', async () => {
  const stopping = new AbortController();
  let runs = 0;
  const run: typeof python.run = (requests) => {
    runs += 1;
    queueMicrotask(() => stopping.abort());
    return python.run(requests);
  };
  const marks = await mark(
    { 'a.docx': '', 'b.py': ENDLESS_LOOP, 'c.py': GOOD_GAME },
    { python: { ...python, run }, signal: stopping.signal },
  );
  expect(marks.map(({ submission }) => submission.student)).toEqual(['a']);
  expect(runs).toBe(1);
});

test('a Python that cannot load is an error, and never a student’s fault', async () => {
  const run = () => Promise.reject(new Error('offline'));
  await expect(mark({ 'a.py': GOOD_GAME }, { python: { ...python, run } })).rejects.toThrow(
    'offline',
  );
});
