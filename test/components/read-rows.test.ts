import { expect, test } from 'vitest';
import { readRows } from '../../src/components/lesson/exercise/RowsPlot.tsx';

const ROW = { round: 1, player: 'Player 1', score: 7 };
const returning = (json, type = 'list') =>
  readRows({ value: { type, json }, ending: { kind: 'finished' } });

test('takes the three fields of each row', () => {
  expect(returning([{ ...ROW, word: 'glue' }])).toEqual({ kind: 'rows', rows: [ROW] });
});

test.each([
  [null, 'NoneType', 'returned `None`'],
  [ROW, 'dict', 'type `dict`'],
  [[], 'list', 'an empty list'],
  [[ROW, [1, 'Player 2', 5]], 'list', 'Row 2 is not a dict'],
  [[{ round: 1, score: 7 }], 'list', "Row 1 has no `'player'` key"],
  [[{ ...ROW, score: '7' }], 'list', "In row 1, `'score'` must be a number"],
  [Array(201).fill(ROW), 'list', '201 rows'],
])('says what is wrong with misshapen rows (%#)', (json, type, cause) => {
  expect(returning(json, type).message).toContain(cause);
});

test('says when the function raised', () => {
  const ending = { kind: 'error', error: { type: 'KeyError', place: { line: 8 } } };
  expect(readRows({ value: null, ending }).message).toContain('KeyError on line 8');
});
