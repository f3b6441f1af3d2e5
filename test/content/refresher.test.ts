import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findSlips } from '../../src/advice/slips/find-slips.ts';
import { pageOf } from '../../src/course/lesson-folders.ts';
import { refresherLink, SECTIONS } from '../../src/site/refresher-link.ts';
import { FOLDERS } from '../lesson-files.ts';

const anchorsIn = (path: string, pattern: RegExp) =>
  [...readFileSync(path, 'utf8').matchAll(pattern)].map(([, anchor]) => anchor);

test('the lessons and the advice link to every section of the refresher, and to no other', () => {
  const sections = anchorsIn('src/content/refresher/index.mdx', /<h2 id="(.*?)"/g);
  const linked = FOLDERS.flatMap((lesson) => anchorsIn(pageOf(lesson), /refresher\/#(\w+)/g));
  expect(new Set(linked)).toEqual(new Set(sections));
  expect(Object.keys(SECTIONS)).toEqual(sections);
});

test.each([
  ['print(lives)\n', 'variables'],
  ['if 1 > 0:\n    print(1)\nelse\n    print(2)\n', 'if'],
  ["for letter in 'cat'\n    print(letter)\n", 'for'],
  ["pets = []\npets = pets.append('cat')\n", 'lists'],
  ['def greet():\nprint(1)\n', 'def'],
  ['def double(n):\n    print(n * 2)\n\nresult = double(2) + 1\n', 'return'],
  ['while True\n    print(1)\n', undefined],
])('the slip in %j leads to the section %s', (source, anchor) => {
  expect(refresherLink(findSlips(source)[0])?.href.split('#')[1]).toBe(anchor);
});
