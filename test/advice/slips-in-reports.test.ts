import { expect, test } from 'vitest';
import { hangman } from '../../src/assignments/hangman/hangman.ts';
import type { Report } from '../../src/checker/report.ts';
import { describeMark } from '../../src/cli/describe-mark.ts';
import { chooseProgram } from '../../src/marking/choose-program.ts';
import { letterFor } from '../../src/marking/feedback/letter.ts';
import { reportFailing, SCHEME } from '../marking/marks.ts';

const text = 'def pick():\n    pass\ndef later():\n    pass\nprint(wrod)\n';
const files = [{ path: 'ada.py', name: 'hangman.py', text }];
const submission = chooseProgram({ student: 'ada', lms: null, id: null, files }, hangman);
const failing = reportFailing({ runs: 'It stops' });
const report: Report = {
  ...failing,
  faults: failing.faults.map((fault) => ({
    ...fault,
    expected: 'It should return a word.',
    evidence: { ...fault.evidence, call: { text: 'pick()', returned: 'None' } },
  })),
};
const HINTS = [
  'Hint for line 1: `pick` is not written yet.',
  'Hint for line 5: `wrod` is used here, but it is never given a value.',
];

test('the console gives the slips before the fault, and only the stub that was called', () => {
  const lines = describeMark({ submission, report }, true, false).map((line) => line.trim());
  expect(lines.slice(1, 4)).toEqual([...HINTS, 'It stops']);
});

test('feedback gives the slips before what to mend', () => {
  const letter = letterFor(
    { submission, report },
    { ...SCHEME, assignment: hangman, answers: true },
  );
  const index = letter.findIndex(({ heading }) => heading === 'What to fix');
  expect(letter[index - 1]?.lines).toEqual(HINTS);
});
