import { expect, test } from 'vitest';
import { changeRows } from '../../src/components/workbench/report/change-rows.ts';
import { reportHeadline } from '../../src/components/workbench/report/describe-report.ts';
import { showReport } from '../../src/components/workbench/report/shown-report.ts';
import { indexOfPlace } from '../../src/components/workbench/stepper/snapshots.ts';
import { programOf } from '../../src/python/program.ts';

const at = (line, file = 'a.py') => ({ file, line });
const SYMPTOM = { place: null, proved: false, evidence: {} };
const CRASH = { place: at(9), proved: false, evidence: { error: { place: at(9) } } };
const UNREADABLE = { ...CRASH, proved: true };
const MENDED = { place: at(4), proved: true, did: 'It was False.', mend: {} };

function shown(symptom, found, { asked = 9, hasAnswers = true, index = 0 } = {}) {
  const open = { report: { faults: [symptom, SYMPTOM] }, index, asked };
  const search = { kind: 'done', report: { faults: [{ ...symptom, ...found }] } };
  return showReport(open, search, hasAnswers);
}

test.each([
  ['a mend', SYMPTOM, MENDED, ['line', 'slip', 'change']],
  ['only the function', SYMPTOM, { basis: 'none', within: '`f`' }, ['suspects']],
  ['a part that is not written', SYMPTOM, { basis: 'unwritten', place: at(4) }, ['unwritten']],
  ['a slip', SYMPTOM, { basis: 'slip', place: at(4) }, ['suspects']],
  ['nothing', SYMPTOM, { basis: 'none' }, []],
  ['a line that Python has named already', UNREADABLE, { mend: {} }, ['slip', 'change']],
])('the help after finding %s', (_, symptom, found, steps) => {
  expect(shown(symptom, found).help).toEqual(steps);
});

test('a course without answers leaves out the change', () => {
  const { help, nextHelp } = shown(SYMPTOM, MENDED, { hasAnswers: false });
  expect([help, nextHelp]).toEqual([['line', 'slip'], undefined]);
});

test('the cause is marked unasked, and until it is found the crash, as unproved', () => {
  const open = { report: { faults: [CRASH] }, index: 0, asked: 0 };
  expect(showReport(open, { kind: 'searching', share: 0 }, true)).toMatchObject({
    marked: { line: 9, isProved: false },
    help: [],
  });
  expect(shown(CRASH, MENDED, { asked: 0 })).toMatchObject({
    marked: { ...at(4), isProved: true },
    help: ['line'],
    nextHelp: 'slip',
  });
  expect(shown(UNREADABLE, { mend: {} }, { asked: 0 }).help).toEqual([]);
});

test.each(['searching', 'stopped'])('a slip is offered while the search is %s', (kind) => {
  const open = { report: { faults: [SYMPTOM] }, index: 0, asked: 0 };
  const offer = (fault) => showReport(open, { kind, report: { faults: [fault] } }, true).help[0];
  expect(offer({ ...SYMPTOM, basis: 'slip', place: at(4) })).toBe('suspects');
  expect(offer({ ...SYMPTOM, basis: 'none', within: '`f`' })).toBeUndefined();
});

test('a judge’s guess marks no line', () => {
  const open = { report: { faults: [{ ...SYMPTOM, place: at(4) }] }, index: 0, asked: 0 };
  expect(showReport(open, null, true).marked).toBeNull();
});

test('a later fault gets none of the first one’s help', () => {
  expect(shown(SYMPTOM, MENDED, { index: 1 })).toMatchObject({ help: [], marked: null });
});

test.each([
  [['  if x = 10:'], ['  if x == 10:'], ['=', '==']],
  [['  f(word)'], ['  f(words)'], ['word', 'words']],
  [['  g = input()'], ['  g = input().lower()'], ['', '.lower()']],
  [['  return x'], ['return x'], ['  ', '']],
  [
    ['a()', 'b()'],
    ['b()', 'a()'],
    ['', '', '', ''],
  ],
  [[], ['  break'], ['']],
])('the diff of %j and %j stresses %j', (removed, added, stressed) => {
  const rows = changeRows(programOf('a.py', 'while x:\n\n'), { ...at(3), removed, added });
  expect(rows.map(({ pieces }) => pieces.join(''))).toEqual(['while x:', ...removed, ...added]);
  expect(rows.slice(1).map(({ pieces }) => pieces[1])).toEqual(stressed);
});

test.each([
  ['in the failing turn, not an earlier one', at(12), 5],
  ['at the question that began the turn', at(11), 4],
  ['before the turn, when it ran only then', at(1), 0],
  ['above a line that never ran', at(13), 5],
  ['in the right file', at(12, 'b.py'), 6],
  ['at the turn, when nothing near it ran', at(40), 5],
])('the stepper opens %s', (_, place, index) => {
  const places = [at(1), at(11), at(12), at(14), at(11), at(12), at(12, 'b.py'), at(14), at(11)];
  const result = { trace: { steps: places.map((each) => ({ place: each })) } };
  expect(indexOfPlace(result, place, 5)).toBe(index);
});

test.each([
  [['unchecked', 'unchecked'], 'This program could not be checked.'],
  [['pass', 'unchecked'], 'This program could not be checked.'],
  [['pass', 'pass', 'unchecked'], 'No fault found, but not everything could be checked.'],
])('a report of %j is headed %j', (verdicts, headline) => {
  const checks = verdicts.map((verdict) => ({ verdict }));
  expect(reportHeadline({ verdict: 'unchecked', checks })).toBe(headline);
});
