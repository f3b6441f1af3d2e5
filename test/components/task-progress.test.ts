import { expect, test } from 'vitest';
import {
  inTaskOrder,
  isOneTaskOn,
  ticksAfter,
} from '../../src/components/lesson/exercise/task-progress.ts';

const TASKS = [['word.picked'], ['word.listed', 'hit']];

test.each([
  ['a pass', { 'word.picked': 'pass', 'word.listed': 'fail' }, ['', ''], ['good', '']],
  ['one of two parts', { 'word.listed': 'pass', 'hit.said': 'unchecked' }, ['', ''], ['', '']],
  ['a whole check', { 'word.listed': 'pass', 'hit.said': 'pass' }, ['', ''], ['', 'good']],
  ['a file that cannot be run', { 'word.picked': 'unchecked' }, ['good', ''], ['was-good', '']],
  ['broken work', { 'word.picked': 'fail' }, ['good', ''], ['', '']],
])('the ticks after %s', (_, parts, before, after) => {
  expect(ticksAfter({ verdict: 'fail', parts }, TASKS, before)).toEqual(after);
});

test.each([
  [['', '', ''], ['good', '', ''], true],
  [['', '', ''], ['good', 'good', ''], false],
  [['good', '', ''], ['good', '', ''], false],
  [['good', '', ''], ['', 'good', ''], false],
  [['good', ''], ['good', 'good'], false],
  [['good', 'good'], ['', 'good'], false],
])('from %j to %j, good news takes the report’s place: %j', (before, after, expected) => {
  expect(isOneTaskOn(before, after)).toBe(expected);
});

test('a task is done although its mistake had taken the tick off an earlier one', () => {
  expect(isOneTaskOn(['good', '', '', ''], ['good', 'good', 'good', ''], 2)).toBe(true);
  expect(isOneTaskOn(['', '', '', ''], ['good', '', '', ''], 2)).toBe(false);
});

test('the first task’s fault leads, unless there is an error or a fault of no task', () => {
  const fault = (part, error?) => ({ part, evidence: { error } });
  const leader = (first) => inTaskOrder([first, fault('word.picked')], TASKS)[0].part;
  expect(leader(fault('hit.said'))).toBe('word.picked');
  expect(leader(fault('hit.said', { type: 'NameError' }))).toBe('hit.said');
  expect(leader(fault('runs.so-far'))).toBe('runs.so-far');
});
