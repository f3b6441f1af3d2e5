import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fitsInLink, readShareFragment, writeShareFragment } from '../../src/words/share-link.ts';

const ANIMALS = { theme: 'Animals & más', words: ['otter', 'badger', 'ñandú', 'heron'] };
const VERSION_1 = readFileSync('test/words/fixtures/share-link-v1.txt', 'utf8').trim();
const BUILT_IN = readFileSync('src/data/lowerwords.txt', 'utf8').trim().split('\n');

function refusalOf(fragment: string) {
  const link = readShareFragment(fragment);
  return link.kind === 'refused' ? link.message : 'accepted';
}

describe('a whole link', () => {
  test('of version 1, written with zlib from the documented format, still opens', () => {
    const link = { kind: 'list', list: ANIMALS, id: VERSION_1.slice(-8) };
    expect(readShareFragment(VERSION_1)).toEqual(link);
    expect(readShareFragment(writeShareFragment(ANIMALS))).toEqual(link);
  });

  test('gives back any list that went in', async () => {
    const word = fc.string({ unit: fc.constantFrom(...'abzéñжλ字𐐨'), minLength: 2 });
    const theme = fc.stringMatching(/^[!-~][ -~]?[!-~]{1,50}$/);
    await fc.assert(
      fc.property(fc.record({ theme, words: fc.uniqueArray(word, { minLength: 1 }) }), (list) => {
        expect(readShareFragment(writeShareFragment(list))).toMatchObject({ list });
      }),
    );
  });

  test('shows no word, and needs no escaping', () => {
    const fragment = writeShareFragment(ANIMALS);
    expect(fragment).not.toMatch(/otter|badger|heron|animals/i);
    expect(fragment).toMatch(/^words=[\w.-]+$/);
  });

  test.each(['#LINK', 'LINK.', 'LINK)', 'LINK?utm_source=lms'])('opens as %j', (shape) => {
    expect(readShareFragment(shape.replace('LINK', VERSION_1))).toMatchObject({ list: ANIMALS });
  });

  test('has another id for other words or another theme', () => {
    const lists = [ANIMALS, { ...ANIMALS, theme: 'Beasts' }, { ...ANIMALS, words: ['otter'] }];
    expect(new Set(lists.map((list) => writeShareFragment(list).slice(-8))).size).toBe(3);
  });

  test('cannot gain a word from a line break in its theme', () => {
    const fragment = writeShareFragment({ theme: ' farm\nanimals\u0007', words: ['cow'] });
    expect(readShareFragment(fragment)).toMatchObject({
      list: { theme: 'farm animals', words: ['cow'] },
    });
  });

  test('can hold the whole built-in list', () => {
    const list = { theme: 'everything', words: BUILT_IN };
    expect(fitsInLink(list)).toBe(true);
    expect(readShareFragment(writeShareFragment(list))).toMatchObject({ list });
  });
});

describe('a link is refused', () => {
  test('as cut off, wherever it was cut', () => {
    for (let length = 'words='.length; length < VERSION_1.length; length += 1) {
      expect(refusalOf(VERSION_1.slice(0, length))).toMatch(/end of this link is missing/);
    }
  });

  test('or read unchanged, whichever character was altered', () => {
    for (let index = 'words=1.'.length; index < VERSION_1.length; index += 1) {
      for (const character of 'A_7%') {
        const link = readShareFragment([...VERSION_1].with(index, character).join(''));
        if (link.kind === 'list') expect(link.list).toEqual(ANIMALS);
        else expect(link.message).toMatch(/damaged|missing/);
      }
    }
  });

  test('from a newer version', () => {
    expect(refusalOf(VERSION_1.replace('=1.', '=2.'))).toMatch(/newer version/);
  });

  test.each([
    [
      'as written',
      BUILT_IN.flatMap((word) => [word, [...word].reverse().join(''), [...word].sort().join('')]),
    ],
    ['once inflated', Array<string>(100_000).fill('otter')],
  ])('when it is too long %s', (_, words) => {
    expect(fitsInLink({ theme: 'long', words })).toBe(false);
    expect(refusalOf(writeShareFragment({ theme: 'long', words }))).toMatch(/too long/);
  });

  test.each([
    { theme: 'markup', words: ['<script>'] },
    { theme: 'capitals', words: ['Otter'] },
    { theme: 'no words', words: [] },
    { theme: '', words: ['otter'] },
    { theme: 'x'.repeat(61), words: ['otter'] },
  ])('when it holds %j', (list) => {
    expect(refusalOf(writeShareFragment(list))).toMatch(/damaged/);
  });

  test('and never throws, whatever it holds', async () => {
    await fc.assert(
      fc.property(fc.stringMatching(/^[\w-]{1,80}$/), (data) => {
        expect(refusalOf(`words=1.${data}.0badc0de`)).toMatch(/damaged|too long/);
      }),
    );
  });
});
