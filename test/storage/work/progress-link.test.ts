import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/engine/random.ts';
import {
  readProgressFragment,
  writeProgressFragment,
} from '../../../src/storage/work/progress-link.ts';
import { packFragment } from '../../../src/words/packed-fragment.ts';

const LINK = readFileSync('test/storage/work/fixtures/link-v1.txt', 'utf8').trim();
const PROGRESS = {
  done: ['the-plan', 'choose-word'],
  files: [
    { name: 'hangman', source: "import random\nprint('¡Olé! 🎈')\n", versions: [] },
    { name: 'two-players', source: 'pass\n', versions: [] },
  ],
};
const OPENED = { kind: 'progress', progress: PROGRESS };

const refused = (words: string) => ({ kind: 'refused', message: expect.stringContaining(words) });
const linkOf = (source: string) =>
  writeProgressFragment({ done: [], files: [{ name: 'hangman', source, versions: [] }] });

test('a version 1 link opens whole, even with a sentence’s full stop after it', () => {
  expect(readProgressFragment(`#${LINK}`)).toEqual(OPENED);
  expect(readProgressFragment(`#${LINK}.`)).toEqual(OPENED);
});

test('a link carries the current code, and no earlier versions', () => {
  const versions = [{ source: 'old', reason: 'ran', keptAt: '2026-01-01T00:00:00Z' } as const];
  const files = [...PROGRESS.files, { name: 'solver', source: '' }].map((file) => ({
    ...file,
    versions,
  }));
  expect(readProgressFragment(writeProgressFragment({ ...PROGRESS, files })!)).toEqual(OPENED);
});

test('a link cut off anywhere says so, and one changed character never gives other code', () => {
  for (let length = 'work'.length; length < LINK.length; length++) {
    expect(readProgressFragment(LINK.slice(0, length))).toEqual(
      refused('end of this link is missing'),
    );
    const altered = readProgressFragment(`${LINK.slice(0, length)}A${LINK.slice(length + 1)}`);
    expect([OPENED, refused('damaged'), refused('missing')]).toContainEqual(altered);
  }
});

test('a newer link, and one that holds something else, are refused by name', () => {
  expect(readProgressFragment(LINK.replace('=1.', '=2.'))).toEqual(refused('newer version'));
  for (const text of ['not json', '{"done":[],"files":{"a:b":""}}']) {
    const fragment = packFragment({ key: 'work', version: 1, longest: 8000 }, text);
    expect(readProgressFragment(fragment)).toEqual(refused('damaged'));
  }
});

test('no link is made that could not be opened', () => {
  const random = seededRandom(1);
  expect(linkOf(Array.from({ length: 1000 }, random).join())).toBeNull();
  expect(linkOf('#'.repeat(200_000))).toBeNull();
});
