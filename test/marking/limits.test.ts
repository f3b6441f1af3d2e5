import { expect, test, vi } from 'vitest';
import type { HandedInFile } from '../../src/marking/submission.ts';
import { collect, handIn, submissionsIn, zipOf } from './handed-in.ts';

const MEGABYTE = 1024 * 1024;

const numbered = (count: number, ending: string) =>
  Array.from({ length: count }, (_, index) => `s${index}.${ending}`);

const refusalOf = (files: HandedInFile[]) => collect(files).then(() => 'accepted', String);

test.each([
  [['class.zip'], 201 * MEGABYTE, /class\.zip is larger than 200 MB/],
  [numbered(3, 'zip'), 150 * MEGABYTE, /more than 400 MB .*s2\.zip/],
  [numbered(5001, 'py'), 10, /more than 5,000 Python files/],
  [numbered(20_001, 'png'), 10, /more than 20,000 files/],
  [['essay.docx'], 10, /No \.py file was found, only essay\.docx/],
  [[], 0, /No \.py file was found\./],
])('batch %# is refused before anything is read', async (paths, size, message) => {
  const read = vi.fn();
  expect(await refusalOf(paths.map((path) => ({ path, size, read })))).toMatch(message);
  expect(read).not.toHaveBeenCalled();
});

test('1,000 students are allowed with their modules, and no more', async () => {
  const names = numbered(1000, 'x/hangman.py').flatMap((name) => [
    name,
    name.replace('hangman', 'art'),
  ]);
  const files = Object.fromEntries(names.map((name) => [name, 'import art']));
  expect(await submissionsIn(files)).toHaveLength(1000);
  expect(await refusalOf(handIn({ ...files, 'bo.py': '' }))).toMatch(/more than 1,000 programs/);
});

test('a program over 256 kB costs only its own row, loose or zipped', async () => {
  const files = { 'ada.py': '#'.repeat(256 * 1024), 'bo.py': '#'.repeat(256 * 1024 + 1) };
  for (const batch of [files, { 'class.zip': zipOf(files) }]) {
    expect(await submissionsIn(batch)).toMatchObject([
      { source: files['ada.py'] },
      { source: null, notes: ['bo.py is larger than 256 kB, which is the limit.'] },
    ]);
  }
});

test('a program is never unpacked past the size that its zip declares', async () => {
  const zip = zipOf({ 'ada.py': '#'.repeat(MEGABYTE) });
  zip.writeUInt32LE(100, zip.indexOf('PK\x01\x02') + 24);
  const [row] = await submissionsIn({ 'class.zip': zip });
  expect(row).toMatchObject({ source: null, notes: [expect.stringContaining('damaged')] });
});

test('zips open three deep and no further', async () => {
  const threeDeep = zipOf({ 'b.zip': zipOf({ 'c.zip': zipOf({ 'ada.py': 'pass' }) }) });
  expect(await submissionsIn({ 'a.zip': threeDeep })).toMatchObject([{ source: 'pass' }]);
  expect(await refusalOf(handIn({ 'z.zip': zipOf({ 'a.zip': threeDeep }) }))).toMatch(/too deep/);
});

test('a cut-off or empty zip is refused by name', async () => {
  const cutOff = zipOf({ 'ada.py': 'pass' }).subarray(0, 40);
  expect(await refusalOf(handIn({ 'class.zip': cutOff }))).toMatch(/class\.zip is damaged/);
  expect(await refusalOf(handIn({ 'class.zip': zipOf({}) }))).toMatch(/class\.zip is empty/);
});
