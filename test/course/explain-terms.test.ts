import { markdownToHtml, mdxToJs } from 'satteri';
import { expect, test } from 'vitest';
import { explainTerms } from '../../src/course/explain-terms.ts';
import { GLOSSARY } from '../../src/course/glossary.ts';

const options = { hastPlugins: [explainTerms] };
const htmlOf = async (markdown: string) => (await markdownToHtml(markdown, options)).html;
const termsIn = async (markdown: string) =>
  [...(await htmlOf(markdown)).matchAll(/<button[^>]*>(?:<code>)?([^<]*)/g)].map(
    ([, term]) => term,
  );

test.each([
  ['Strings are text. A string in a _loop_ is a string.\n\nLoop.', ['Strings', 'loop']],
  ['Use `len(...)`, `input()` and `len`. You pass a test.', ['len(...)', 'input()']],
  ['An f-string, a substring and `a_string`.', ['f-string']],
  ['The word list is not a list.', ['list']],
  ['A global variable needs `global`.', ['global', 'variable']],
  ['## A loop\n\n[A tuple](/x)\n\n```\npass\n```', []],
])('the terms of %j are %j', async (markdown, terms) => {
  expect(await termsIn(markdown)).toEqual(terms);
});

test('the sentence is unchanged, and the button opens its own meaning', async () => {
  const html = await htmlOf('Is 1 < 2 (a tuple), or a string?');
  expect(html).toMatch(
    /popovertarget="(term-\d+)">tuple<\/button><span id="\1"[^>]*>Values in order/,
  );
  expect(html.replaceAll(/<span id.*?<\/span>|<[^>]*>/g, '').trim()).toBe(
    'Is 1 &lt; 2 (a tuple), or a string?',
  );
});

test('a term in a folded answer does not use up its one explanation', async () => {
  const { code } = await mdxToJs('<Compare>A tuple.</Compare>\n\nTuples.', options);
  expect(code).toContain('"A tuple."');
  expect(code).toContain('cannot change');
});

test('every meaning is one short line', () => {
  expect(GLOSSARY.filter(({ meaning }) => meaning.length > 70)).toEqual([]);
});
