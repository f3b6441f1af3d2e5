import { describe, expect, test } from 'vitest';
import { codeOfNotebook, notebookOf } from '../../src/marking/notebook.ts';
import { openProgram } from '../../src/marking/open-program.ts';
import { describePlace } from '../../src/python/place.ts';
import { programOf } from '../../src/python/program.ts';
import { collect, handIn, submissionsIn, zipOf, type Contents } from './handed-in.ts';

const GAME = 'while True:\n    letter = input()\n';
const USES_KITCHEN = `from kitchen import WORDS\n${GAME}`;
const WORDS = 'WORDS = ["pan"]\n';

const open = (contents: Contents) => openProgram(handIn(contents), 'hangman.py');
const shapeOf = ({ program }) =>
  [
    program.entry,
    ...Object.keys(program.files)
      .filter((name) => name !== program.entry)
      .sort(),
  ].join(' ');
const rowsOf = async (contents: Contents) =>
  (await submissionsIn(contents)).map((row) => `${row.student}: ${shapeOf(row)}`);

test.each([
  [
    'hangman.py kitchen.py words.txt',
    { 'hangman.py': USES_KITCHEN, 'kitchen.py': WORDS, 'words.txt': 'pan' },
  ],
  ['main.py hangman.py', { 'hangman.py': GAME, 'main.py': 'import sys, hangman as h' }],
  ['hangman.py', { 'test_hangman.py': 'import hangman', 'hangman.py': GAME }],
  ['juego.py', { 'lab1.py': 'print(input())', 'juego.py': 'while 1: print("_", input())' }],
  ['hangman.py', { 'hangman_old.py': GAME, 'reveal.py': GAME, 'hangman.py': GAME }],
  [
    'run.py game/__init__.py game/art.py game/play.py',
    {
      'w.zip': zipOf({
        'w/run.py': 'from game import play',
        'w/game/__init__.py': '',
        'w/game/play.py': `from .art import X\n${GAME}`,
        'w/game/art.py': '',
      }),
    },
  ],
  [
    'hangman.py data/words.txt',
    { 'p/src/hangman.py': 'open("data/words.txt")', 'p/data/words.txt': 'pan', 'p/notes.txt': '' },
  ],
  [
    'hangman.ipynb kitchen.py',
    { 'hangman.ipynb': notebookOf([USES_KITCHEN]), 'kitchen.py': WORDS },
  ],
])('one person’s files open as %s', async (shape, contents) => {
  expect(shapeOf(await open(contents))).toBe(shape);
});

test.each([
  [{ 'essay.docx': '' }, /No \.py file was handed in, only essay\.docx/],
  [{ 'a.ipynb': '{"cells": ' }, /a\.ipynb is damaged, or is not a notebook/],
  [{ 'a.zip': 'PK' }, /a\.zip is damaged/],
])('%j is refused by name', async (contents, message) => {
  expect(await open(contents)).toEqual({
    kind: 'refused',
    message: expect.stringMatching(message),
  });
});

describe('a module gets no row', () => {
  const project = { 'hangman_game.py': USES_KITCHEN, 'kitchen.py': WORDS };
  const under = (folder: string, files: Contents) =>
    Object.fromEntries(Object.entries(files).map(([name, text]) => [folder + name, text]));

  test('in a folder, alone or in a class', async () => {
    const row = 'ada: hangman_game.py kitchen.py';
    expect(await rowsOf(under('c/ada/', project))).toEqual([row]);
    expect(await rowsOf({ ...under('c/ada/', project), 'c/bo.py': GAME })).toEqual([
      row,
      'bo: bo.py',
    ]);
  });

  test('in a student’s own zip, even if nothing imports it', async () => {
    const zip = zipOf({ 'hangman.py': GAME, 'art.py': 'print(1)', 'words.py': WORDS });
    expect(await rowsOf({ 'ada.zip': zip })).toEqual(['ada: hangman.py']);
  });

  test('and in a plain folder each program gets only the files that it names', async () => {
    const files = {
      'ada.py': USES_KITCHEN,
      'bo.py': 'import random\nopen("data/w.txt")',
      'cy.py': 'open("mine.txt")',
      'random.py': GAME,
      'kitchen.py': WORDS,
      'data/w.txt': '',
      'mine.txt': '',
      'grades.csv': '',
    };
    expect(await rowsOf(under('c/', files))).toEqual([
      'ada: ada.py kitchen.py',
      'bo: bo.py data/w.txt',
      'cy: cy.py mine.txt',
      'random: random.py',
    ]);
  });
});

test('a student’s folder is one row, unless its files were named one by one', async () => {
  const files = handIn({ 'ada/hangman.py': GAME, 'ada/lab1.py': 'input()', 'bo/hangman.py': GAME });
  expect((await collect(files)).submissions).toHaveLength(2);
  expect(
    (await collect(files.map((file) => ({ ...file, isNamed: true })))).submissions,
  ).toHaveLength(3);
});

describe('a notebook', () => {
  test('loses Jupyter’s own lines, and no line of Python that looks like one', () => {
    const python = 'art = """\n!--+\n%  |\n"""\nx = (7\n% 2\n!= 0)';
    expect(
      codeOfNotebook(notebookOf(['%pip install x\nif x:\n    !ls', python, '%%bash\nls'])),
    ).toBe(
      `# %% cell 1\n# %pip install x\nif x:\n    pass  # !ls\n\n# %% cell 2\n${python}\n\n# %% cell 3\n# %%bash\n# ls\n`,
    );
  });

  test('gives places by cell, counting the cells of text too', () => {
    const cells = [
      { cell_type: 'code', source: ['a = 1\n', 'b = 2'] },
      { cell_type: 'markdown', source: '# Play' },
      { cell_type: 'code', source: '%time\nc = 3' },
    ];
    const code = codeOfNotebook(JSON.stringify({ cells }))!;
    const place = { file: 'h.ipynb', line: code.split('\n').indexOf('c = 3') + 1 };
    expect(describePlace(programOf('h.ipynb', code), place)).toBe('cell 3, line 2');
  });
});

test('a place names its file only when there are several', () => {
  const program = { entry: 'a.py', files: { 'a.py': '', 'w.txt': '' } };
  expect(describePlace(program, { file: 'a.py', line: 4 })).toBe('line 4');
  expect(
    describePlace({ ...program, files: { 'a.py': '', 'k.py': '' } }, { file: 'k.py', line: 4 }),
  ).toBe('k.py, line 4');
});

test.each([
  ['c/mon/hangman_20067930.py c/mon/hangman_20067931.py c/tue/hangman.py', 3],
  ['c.zip/hangman.py c.zip/hangman(1).py c.zip/hangman(2).py', 3],
  ['c/mon/ada.py c/mon/bo.py c/tue/cy.py', 3],
  ['c/ada/hangman_v1.py c/ada/hangman_v2.py c/ada/hangman_final.py c/bo.py', 2],
  ['c/ada/hangman.py c/ada/reveal.py c/ada/supplies.py c/bo.py', 2],
])('the games %s are the work of %i students', async (paths, students) => {
  expect(
    await submissionsIn(Object.fromEntries(paths.split(' ').map((path) => [path, GAME]))),
  ).toHaveLength(students);
});
