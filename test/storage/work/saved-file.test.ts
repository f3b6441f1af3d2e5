import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { SavedFile } from '../../../src/storage/work/saved-file.ts';
import { useBrowserStorage } from './browser-storage.ts';

const storage = useBrowserStorage();
const open = (starter = 'starter') => new SavedFile('hangman', starter);
const versionsOf = (file) => file.versions.map(({ source }) => source);
const everythingIn = (file) => [file.source, ...versionsOf(file)];

test('reads version 1 of the stored format', () => {
  storage.load('storage-v1.json');
  expect(everythingIn(open())).toEqual(["print('now')\n", "print('before')\n"]);
});

test('a changed starter reaches an untouched file and leaves an edited one alone', () => {
  open('old starter');
  expect(open('new starter').source).toBe('new starter');
  open('old starter').edit('old starter, edited');
  expect(open('new starter').source).toBe('old starter, edited');
});

test('a reset keeps the work, however many runs follow', () => {
  const file = open();
  file.edit('my own work');
  file.replace('starter');
  for (let run = 0; run < 100; run++) file.keep(`run ${run}`, 'ran');
  expect(versionsOf(open())).toContain('my own work');
  expect(versionsOf(open())).toContain('run 99');
  expect(versionsOf(open())).toHaveLength(16);
});

test('keeps the text from before the first edit of a visit, and from before a large cut', () => {
  open().edit('from yesterday');
  const file = open();
  file.edit('from yesterday and today');
  file.edit('');
  expect(versionsOf(open()).sort()).toEqual(['from yesterday', 'from yesterday and today']);
});

test('a tab that comes back takes up what another tab saved', () => {
  const [first, second] = [open(), open()];
  const onChange = vi.fn();
  first.watch(onChange);
  second.edit('from the second tab');
  dispatchEvent(new Event('pageshow'));
  expect(first.source).toBe('from the second tab');
  expect(onChange).toHaveBeenCalledOnce();
});

test('a tab that missed a change keeps it before writing over it', () => {
  const [first, second] = [open(), open()];
  second.edit('from the second tab');
  first.edit('from the first tab');
  expect(everythingIn(open())).toEqual(['from the first tab', 'from the second tab']);
});

test('with storage denied, the text and its versions last as long as the page', () => {
  vi.stubGlobal('localStorage', undefined);
  const file = open();
  expect([file.isSaving, file.hasUnsavedWork]).toEqual([false, false]);
  file.edit('my own work');
  file.replace('a working copy');
  expect(everythingIn(file)).toEqual(['a working copy', 'my own work']);
  expect([file.isSaving, file.hasUnsavedWork]).toEqual([false, true]);
});

test('with storage full, a reset does not write over work that it cannot keep', () => {
  const file = open();
  file.edit('a long piece of my own work');
  storage.room = storage.used();
  file.replace('starter');
  expect(file.isSaving).toBe(false);
  expect(open().source).toBe('a long piece of my own work');

  storage.room = Infinity;
  file.edit('starter again');
  expect(file.isSaving).toBe(true);
  expect(everythingIn(open())).toEqual(['starter again', 'a long piece of my own work']);
});

test.each([
  ['{"cut sho', []],
  ['[7, {"source":"kept","reason":"ran","keptAt":"2026-09-01T10:00:00Z"}]', ['kept']],
])('a damaged list of versions, %s, costs nothing else', (damaged, left) => {
  storage.load('storage-v1.json');
  storage.items.set('hangman-notebook:/:v1:versions:hangman', damaged);
  expect(everythingIn(open())).toEqual(["print('now')\n", ...left]);
});

test('no mix of tabs, replacements and full storage loses a text that was saved', async () => {
  const move = fc.record({ tab: fc.nat(1), isFull: fc.boolean(), catchesUp: fc.boolean() });
  await fc.assert(
    fc.property(fc.array(move, { maxLength: 20 }), (moves) => {
      Object.assign(storage, { items: new Map(), room: Infinity });
      const tabs = [open(), open()];
      const saved: string[] = [];
      for (const [index, { tab, isFull, catchesUp }] of moves.entries()) {
        storage.room = isFull ? storage.used() : Infinity;
        if (catchesUp) tabs[tab].catchUp();
        tabs[tab].replace(`text ${index}`);
        if (tabs[tab].isSaving) saved.push(`text ${index}`);
      }
      expect(everythingIn(open())).toEqual(expect.arrayContaining(saved));
    }),
  );
});
