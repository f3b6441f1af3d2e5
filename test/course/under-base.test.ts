import { mdxToJs } from 'satteri';
import { expect, test } from 'vitest';
import { underBase } from '../../scripts/lessons-integration.ts';

test('links and pictures get the base path, as Markdown and as HTML', async () => {
  const lesson = `
[one](/play/) ![two](/two.png) <a href="/three/">three</a> \`<a href="/code/">\`

<img src="/four.png" alt="" />

[away](https://example.com/) [bare](//example.com/) [near](../next/) [here](#exercise)`;
  const { code } = await mdxToJs(lesson, { hastPlugins: [underBase('/course/')] });
  expect([...code.matchAll(/(?:href|src): "(.*?)"/g)].map((match) => match[1])).toEqual([
    '/course/play/',
    '/course/two.png',
    '/course/three/',
    '/course/four.png',
    'https://example.com/',
    '//example.com/',
    '../next/',
    '#exercise',
  ]);
});
