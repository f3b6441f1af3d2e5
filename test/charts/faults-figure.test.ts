import { parse, View } from 'vega';
import { compile } from 'vega-lite';
import { expect, test } from 'vitest';
import { faultsFigure } from '../../src/charts/faults-figure.ts';
import { reportFailing } from '../marking/marks.ts';

test('counts each fault once a file, commonest first', () => {
  const reports = [
    reportFailing({}),
    reportFailing({ hit: 'A hit costs' }),
    reportFailing({ loss: 'No `word`' }),
    reportFailing({ win: 'No `word`', loss: 'No `word`' }),
  ];
  expect(faultsFigure(reports).rows).toEqual([
    { fault: 'No word', files: 2, check: 'loss' },
    { fault: 'A hit costs', files: 1, check: 'hit' },
  ]);
});

test('says so when it leaves faults out', () => {
  const figure = faultsFigure([...'abcdefghij'].map((title) => reportFailing({ hit: title })));
  expect(figure.rows).toHaveLength(8);
  expect(figure.title).toBe('The commonest faults (8 of 10)');
});

test('draws a title that looks like markup as text', async () => {
  const { spec } = faultsFigure([reportFailing({ runs: '<img src=x>' })]);
  const svg = await new View(parse(compile(spec).spec), { renderer: 'none' }).toSVG();
  expect(svg).toContain('&lt;img src=x&gt;</text>');
});
