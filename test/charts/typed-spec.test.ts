import { expect, test } from 'vitest';
import { rowsFigure } from '../../src/charts/match-figure.ts';
import { readTypedSpec } from '../../src/charts/typed-spec.ts';

const read = (text: string) => readTypedSpec(text, rowsFigure([]));

test('a spec may use the rows’ fields, and those that it makes', () => {
  for (const spec of [
    { mark: 'line', encoding: { y: { field: 'score' } } },
    {
      mark: { type: 'bar' },
      transform: [{ calculate: 'datum.score * 2', as: 'twice' }],
      encoding: { y: { field: 'twice' } },
    },
  ]) {
    expect(read(JSON.stringify(spec))).toEqual(spec);
  }
});

test.each([
  ['{ "mark": "bar", }', 'not valid JSON'],
  ['', 'not valid JSON'],
  ['"spec.json"', 'starts with {'],
  ['null', 'starts with {'],
  ['{ "data": { "url": "a.csv" } }', 'remove “url”'],
  ['{ "layer": [{ "data": { "\\u0075rl": "a.csv" } }] }', 'remove “url”'],
  ['{ "mark": "image" }', 'remove “image”'],
  ['{ "encoding": { "href": { "value": "a" } } }', 'remove “href”'],
  ['{ "usermeta": { "embedOptions": { "config": "a.json" } } }', 'remove “usermeta”'],
  ['{ "data": { "values": [] } }', 'from the table'],
  ['{ "mark": "barr" }', 'must be one of'],
  ['{ "mark": "bar", "encoding": { "y": { "field": "points" } } }', 'no field “points”'],
])('%s is refused', (text, message) => {
  expect(read(text)).toContain(message);
});
