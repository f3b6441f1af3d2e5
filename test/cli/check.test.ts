import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { hangman } from '../../src/assignments/hangman/hangman.ts';
import { handedInFiles } from '../../src/cli/handed-in.ts';
import { runCommand } from '../../src/cli/run-command.ts';
import { fillSettings } from '../../src/course/fill-settings.ts';
import { notebookOf } from '../../src/marking/notebook.ts';
import { REVEAL_GAME, SYNTAX_ERROR } from '../marking/class-files.ts';
import { CANVAS_HEAD, canvasRow, gradesForCanvas, unzipped } from '../marking/exports.ts';
import { folderWith } from '../temporary-folder.ts';
import { COURSE, piped, run } from './run.ts';

const CHECK_IDS = hangman.checks.map(({ id }) => id);

const answer = readFileSync('src/content/lessons/07-end-game/solution.py', 'utf8');
const GOOD = fillSettings(answer, COURSE.settings);

test('a passing file exits 0, and may open the course’s list', async () => {
  const source = `assert open('lowerwords.txt').read() == 'banana\\n'\n${GOOD}`;
  const file = join(folderWith({ 'ada.py': source }), 'ada.py');
  const { status, stdout } = await run(['check', file, '--json']);
  expect(JSON.parse(stdout)).toEqual([
    {
      file,
      student: 'ada',
      verdict: 'pass',
      checks: Object.fromEntries(CHECK_IDS.map((id) => [id, 'pass'])),
      missesAllowed: 6,
      remarks: [],
      id: null,
      late: false,
      points: 12,
      sameAs: [],
      faults: [],
    },
  ]);
  expect(status).toBe(0);
});

test('a fault exits 1 and shows the output, with no control codes', async () => {
  const folder = folderWith({
    'bob/hangman.py': GOOD.replace("'Welcome to Hangman!\\n\\n')", "'\\x1b]0;hi\\x07', wrod)"),
    'cy/hangman.py': `print('\\x1b]0;hi\\x07')\nraise ValueError('\\x9b2J')`,
  });
  const { status, stdout } = await run(['check', folder]);
  expect(status).toBe(1);
  expect(stdout).toContain(`FAIL ${join(folder, 'bob/hangman.py')}\n`);
  expect(stdout).toContain("| NameError: name 'wrod' is not defined");
  expect(stdout).toContain('ValueError: \\u009b2J');
  expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  expect(stdout).toMatch(/\n2 files: 0 pass, 2 fail, 0 unchecked\.\n$/);
});

test('--json says whose a notebook is, and where Python rejects it', async () => {
  const folder = folderWith({ 'ada_LATE_41_410_h.ipynb': notebookOf(['a = 1', '%ls\ndef (']) });
  const [row] = JSON.parse((await run(['check', folder, '--json'])).stdout);
  expect(row).toMatchObject({ id: '41', late: true, points: null });
  expect(row.faults).toEqual([
    {
      check: 'runs',
      title: expect.any(String),
      file: 'h.ipynb',
      cell: 2,
      line: 2,
      proved: true,
      change: null,
    },
  ]);
});

test('--gradebook and --feedback go by --play-only and the course’s points', async () => {
  const book = CANVAS_HEAD + canvasRow('Ada', 41) + canvasRow('Bo', 42) + canvasRow('Cy', 43, '5');
  const folder = folderWith({
    'ada_41_410_hangman.py': 'import game\ngame.hangman()',
    'ada_41_411_game.py': GOOD.replaceAll('choose_word', 'pick'),
    'bo_42_420_hangman.py': GOOD.replace("letter: ').lower()", "letter: ')"),
    'grades.csv': book,
  });
  const args = ['check', folder, '--play-only', '--gradebook', join(folder, 'grades.csv')];
  expect((await run(args)).stderr).toContain('--item: "Essay (5511)", "Hangman (5512)"');
  const settings = { ...COURSE.settings, points: { hangman: { 'letter-case': 13 } } };
  const zip = join(folder, 'back.zip');
  const { stdout, stderr } = await run([...args, '--item', 'Hangman', '--feedback', zip], '', {
    ...COURSE,
    settings,
  });
  expect(gradesForCanvas(stdout)).toEqual({ 41: '24', 42: '11' });
  expect(stderr).toContain('not on the mark sheet: Cy (43)');
  expect(unzipped(readFileSync(zip))['bo_42_420_hangman.py']).toMatch(
    /11 of 24[^]*# Line \d+: [^]*#.*\+ .*lower/,
  );
});

test('a column worth 0 points gets no grade until a flag decides it', async () => {
  const book = CANVAS_HEAD.replace('24.00', '0.00') + canvasRow('Ada', 41);
  const folder = folderWith({ 'ada_41_410_hangman.py': GOOD, 'grades.csv': book });
  const args = ['check', folder, '--gradebook', join(folder, 'grades.csv'), '--item', 'Hangman'];
  expect(await run(args)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/worth 0 points.*--as-points/),
  });
  expect(gradesForCanvas((await run([...args, '--as-points'])).stdout)).toEqual({ 41: '12' });
});

test('files that look like another game get no points, and the flag to use', async () => {
  const folder = folderWith({ 'ada.py': REVEAL_GAME });
  const { stdout, stderr } = await run(['check', folder, '--play-only', '--json']);
  expect(JSON.parse(stdout)).toMatchObject([{ points: null }]);
  expect(stderr).toMatch(/look like Secret Word Reveal[^]*--assignment reveal/);
});

test('a file that is named gets the words and modules beside it, and they get no row', async () => {
  const folder = folderWith({
    'hangman.py': `import art\nassert open('words.txt').read() == art.WORD\n${GOOD}`,
    'art.py': "WORD = open('data/word.txt').read()",
    'words.txt': 'pan',
    'data/word.txt': 'pan',
    'main.py': 'import hangman',
  });
  const { stdout, stderr } = await run(['check', join(folder, 'hangman.py'), '--json']);
  expect([JSON.parse(stdout), stderr]).toMatchObject([[{ verdict: 'pass', remarks: [] }], '']);
});

test('each row is printed by itself, when it is ready', async () => {
  const folder = folderWith({ 'ada.py': SYNTAX_ERROR, 'bo.py': GOOD });
  const writes = [];
  await piped('', () => {
    vi.mocked(process.stdout.write).mockImplementation((text) => Boolean(writes.push(text)));
    return runCommand(['check', folder], () => COURSE);
  });
  expect(writes.map((text) => text.split(' ')[0])).toEqual(['FAIL', 'PASS', '2']);
});

test('--assignment takes her own folder, and equal programs name each other', async () => {
  const example = 'src/content/assignments/guess-the-number';
  const solution = readFileSync(`${example}/solution.py`, 'utf8');
  const wrong = solution.replace('while tries < 7', 'while tries < 8');
  const folder = folderWith({
    'ada.py': solution,
    'bo.py': solution,
    'cy.py': wrong,
    'di.py': `# Di\n${wrong}`,
  });
  const { stdout } = await run(['check', folder, '--assignment', example, '--json']);
  expect(JSON.parse(stdout)).toMatchObject([
    { points: 5, sameAs: [] },
    { points: 5, sameAs: [] },
    { points: 4, sameAs: ['di'], checks: { 'Stops after seven': 'fail' } },
    { points: 4, sameAs: ['cy'] },
  ]);
  const refused = await run(['check', folder, '--assignment', folder]);
  expect([refused.status, refused.stderr]).toEqual([2, expect.stringContaining('no solution.py')]);
});

test('--csv has a row for each student, also one who sent nothing', async () => {
  const folder = folderWith({ 'ada/hangman.py': 'def (', '__MACOSX/ada/._hangman.py': '' });
  mkdirSync(join(folder, 'bob'));
  const { status, stdout } = await run(['check', '--csv', folder]);
  expect(stdout.split('\r\n')).toEqual([
    expect.stringMatching(/^\ufeffstudent,path,verdict,/),
    expect.stringMatching(/^ada,[^,]+,fail,/),
    expect.stringMatching(/^bob,[^,]+,unchecked,/),
    '',
  ]);
  expect(status).toBe(1);
});

test.each([
  [[], 'Name a .py file'],
  [['a.py', '--json', '--csv'], 'not both'],
  [['a.py', '--json=yes'], '--json takes no value'],
  [['a.py', '--csv', '--gradebook', 'g.csv'], 'not both'],
  [['a.py', '--item', 'Hangman'], '--item needs --gradebook'],
  [['a.py', '--gradebook', 'LICENSE'], 'LICENSE is neither Canvas'],
  [['a.py', '--assignment', 'chess'], 'Choose from hangman, '],
  [['a.zip', '--feedback', './a.zip'], 'would replace'],
  [['gone.py'], 'gone.py: There is no such file'],
  [['LICENSE'], 'No .py file was found'],
])('check %j exits 2', async (args, message) => {
  const { status, stdout, stderr } = await run(['check', ...args]);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(message);
});

test('a link in a folder is not followed, and a file named twice counts once', async () => {
  const folder = folderWith({ 'a.py': '' });
  symlinkSync(folder, join(folder, 'loop'), 'junction');
  const files = handedInFiles([folder, join(folder, 'a.py')]);
  expect(files.map(({ path }) => path)).toEqual([join(folder, 'a.py'), join(folder, 'loop')]);
  await expect(files[1].read()).rejects.toThrow('not a file');
});
