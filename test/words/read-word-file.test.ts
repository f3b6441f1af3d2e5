import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readFileUpTo } from '../../src/words/read-file.ts';
import { readWordFile } from '../../src/words/read-word-file.ts';
import { folderWith } from '../temporary-folder.ts';

test('a file over the limit is refused without being read to its end', () => {
  const path = join(folderWith({ 'huge.txt': 'cat' }), 'huge.txt');
  truncateSync(path, 64 * 1024 * 1024);
  expect(readFileUpTo(path, 10).length).toBeLessThan(1024 * 1024);
  expect(() => readWordFile(path, '')).toThrow('huge.txt: The list is larger than 20 MB');
});

test('a folder is not a list', () => {
  expect(() => readWordFile(folderWith({}), '')).toThrow('This is a folder');
});
