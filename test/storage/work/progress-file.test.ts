import { expect, test } from 'vitest';
import { isLessonDone, markLessonDone } from '../../../src/storage/progress.ts';
import {
  exportProgress,
  filesReplacedBy,
  importProgress,
} from '../../../src/storage/work/progress-file.ts';
import { readProgress } from '../../../src/work/progress-format.ts';
import { SavedFile } from '../../../src/storage/work/saved-file.ts';
import { fixture, useBrowserStorage } from './browser-storage.ts';

const storage = useBrowserStorage();
const VERSION_1 = fixture('progress-v1.json');
const open = (name) => new SavedFile(name);
const importVersion1 = () => importProgress(readProgress(VERSION_1).progress, open);

test('exports version 1, without the files that were never begun', () => {
  storage.load('storage-v1.json');
  const text = exportProgress(['the-plan', 'choose-word'], ['hangman', 'solver'].map(open));
  expect(JSON.parse(text)).toEqual(JSON.parse(VERSION_1));
});

test('an import adds to what is there and removes nothing', () => {
  markLessonDone('the-plan');
  open('hangman').edit('written here');
  expect(importVersion1()).toBe(true);

  expect(['the-plan', 'choose-word', 'solver'].map(isLessonDone)).toEqual([true, true, false]);
  const { source, versions } = open('hangman');
  expect(source).toBe("print('now')\n");
  expect(versions.map((version) => version.source)).toEqual(['written here', "print('before')\n"]);
});

test('only different code counts as replaced by an import', () => {
  const { progress } = readProgress(VERSION_1);
  expect(filesReplacedBy(progress, (name) => new SavedFile(name, 'a starter'))).toEqual([]);
  open('hangman').edit("print('now')\n");
  expect(filesReplacedBy(progress, open)).toEqual([]);
  open('hangman').edit('written here');
  expect(filesReplacedBy(progress, open)).toEqual(['hangman']);
});

test('a file that was emptied elsewhere does not empty the one here', () => {
  open('hangman').edit('written here');
  importProgress({ done: [], files: [{ name: 'hangman', source: '', versions: [] }] }, open);
  expect(open('hangman').source).toBe('written here');
});

test('an import says when storage had no room for it', () => {
  storage.room = 10;
  expect(importVersion1()).toBe(false);
});

test('a time may be written in another zone', () => {
  const { progress } = readProgress(VERSION_1.replace('10:00:00.000Z', '12:00:00+02:00'));
  expect(Date.parse(progress.files[0].versions[0].keptAt)).toBe(Date.UTC(2026, 8, 1, 10));
});

test.each([
  ['cut short', VERSION_1.slice(0, -20), 'damaged or incomplete'],
  ['with a misshapen file', VERSION_1.replace('"source"', '"sauce"'), 'files.0.source'],
  ['with an impossible date', VERSION_1.replace('2026-09-01', 'Monday'), 'versions.0.keptAt'],
  ['with an odd name', VERSION_1.replace('"hangman"', '"a:b"'), 'files.0.name'],
  ['with no version', VERSION_1.replace('"version": 1,', ''), 'damaged'],
  ['from the future', VERSION_1.replace('"version": 1', '"version": 2'), 'newer version'],
  ['that is Python', 'import random', 'not a progress file'],
  ['that is other JSON', 'null', 'not a progress file'],
])('refuses a file %s', (_, text, cause) => {
  expect(readProgress(text)).toEqual({ kind: 'refused', message: expect.stringContaining(cause) });
});
