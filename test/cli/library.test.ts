import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import * as library from '../../src/cli/library.ts';
import { folderWith } from '../temporary-folder.ts';
import { COURSE, piped } from './run.ts';

vi.mock('../../src/cli/built-files.ts', () => ({ builtCourse: () => COURSE }));

const { parseWordsFile, startSession } = library;

test('exports two functions and no more', () => {
  expect(Object.keys(library).sort()).toEqual(['parseWordsFile', 'startSession']);
});

test('lowerwords.txt is the course’s list when there is no such file, and can be played', async () => {
  const { stdout } = await piped('6\n5\nb\na\nn\nno\n', () =>
    startSession(parseWordsFile('lowerwords.txt')),
  );
  expect(stdout).toContain('Game 1 │███████████████ 15  banana');
});

test('a lowerwords.txt that is at hand comes first', () => {
  const folder = folderWith({ 'lowerwords.txt': 'Cat\r\nDog\r\n' });
  const home = process.cwd();
  process.chdir(folder);
  onTestFinished(() => process.chdir(home));
  expect(parseWordsFile('lowerwords.txt')).toEqual(['cat', 'dog']);
});

test('any other missing file, and an empty one, is an error', () => {
  const folder = folderWith({ 'empty.txt': '' });
  expect(() => parseWordsFile(join(folder, 'lowerwords.txt'))).toThrow('no such file');
  expect(() => parseWordsFile(join(folder, 'empty.txt'))).toThrow('The list is empty');
});

test('words in capitals can be won', async () => {
  const { stdout } = await piped('3\n3\nc\na\nt\n', () => startSession(['CAT']));
  expect(stdout).toContain('Score: 13');
});

test.each([
  [[], 'this list has none'],
  [['cat', 'ice cream'], '"ice cream" cannot be played: it has a space.'],
  ['lowerwords.txt', 'takes an array of words'],
])('startSession(%j) is refused', async (words, message) => {
  await expect(startSession(words)).rejects.toThrow(message);
});
