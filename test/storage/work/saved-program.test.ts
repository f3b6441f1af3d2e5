import { expect, test } from 'vitest';
import { programOf } from '../../../src/python/program.ts';
import { myGameFile, pythonFileName } from '../../../src/storage/work/file-names.ts';
import { SavedFile } from '../../../src/storage/work/saved-file.ts';
import { packProgram, unpackProgram } from '../../../src/storage/work/saved-program.ts';
import { fixture, useBrowserStorage } from './browser-storage.ts';

const storage = useBrowserStorage();

test('reads and writes version 1 of a program of several files', () => {
  const text = fixture('program-v1.json');
  const program = unpackProgram(text, 'hangman.py');
  expect(program).toEqual({
    entry: 'main.py',
    files: { 'main.py': 'import art\n', 'art.py': 'LOGO = 1\n' },
  });
  expect(JSON.parse(packProgram(program))).toEqual(JSON.parse(text));
});

test.each(['', 'import random\n', '{"entry": "a"}', '42'])('%j is saved as plain code', (code) => {
  expect(packProgram(programOf('game.py', code))).toBe(code);
  expect(unpackProgram(code, 'hangman.py')).toEqual(programOf('hangman.py', code));
});

test('a notebook keeps its name, which its places depend on', () => {
  const notebook = programOf('game.ipynb', '# %% cell 1\nx = 1');
  expect(unpackProgram(packProgram(notebook), 'hangman.py')).toEqual(notebook);
});

test('each game has its own file, and Hangman keeps the name that it had', () => {
  const names = ['hangman', 'reveal'].map(myGameFile);
  expect(names).toEqual(['my-game', 'my-game-reveal']);
  expect(names.map(pythonFileName)).toEqual(['hangman.py', 'reveal.py']);
});

test('an emptied file opens on its starter again', () => {
  const file = new SavedFile('my-game', 'from the lessons');
  file.edit('');
  expect(file.hasUnsavedWork).toBe(false);
  const reopened = new SavedFile('my-game', 'from the lessons');
  expect([reopened.source, reopened.hasUnsavedWork]).toEqual(['from the lessons', false]);
});

test('follows the lessons’ work only until it has some of its own', () => {
  const file = new SavedFile('my-game');
  file.startFrom('lesson 2');
  file.startFrom('lesson 3');
  expect([file.source, file.hasUnsavedWork]).toEqual(['lesson 3', false]);
  file.edit('mine');
  file.startFrom('lesson 4');
  expect(file.source).toBe('mine');
});

test('runs of a large program do not fill the storage', () => {
  const file = new SavedFile('my-game');
  for (let run = 0; run < 15; run++) file.keep('x'.repeat(200_000) + run, 'ran');
  expect(file.versions).toHaveLength(2);
  expect(storage.used()).toBeLessThan(500_000);
});
