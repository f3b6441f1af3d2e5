import { expect, test } from 'vitest';
import { checkProgram } from '../../src/checker/check-program.ts';
import { firstFault } from '../advice/support.ts';
import { labelledPrograms } from './support/labelled-programs.ts';

test.each([
  ['any-shape', 0.9],
  ['reveal', 0.85],
  ['supplies', 0.85],
])('%s: no correct program fails, and %f of each kind are judged rightly', async (set, share) => {
  const correct = { pass: 0, unchecked: 0, fail: 0 };
  const faulty = { ...correct };
  for (const { assignment, program, context, lines } of await labelledPrograms(set)) {
    (lines ? faulty : correct)[(await checkProgram(assignment, program, context)).verdict] += 1;
  }
  console.table({ correct, faulty });
  expect(correct.fail).toBe(0);
  expect(correct.pass / (correct.pass + correct.unchecked)).toBeGreaterThanOrEqual(share);
  expect(faulty.fail / (faulty.pass + faulty.unchecked + faulty.fail)).toBeGreaterThanOrEqual(
    share,
  );
});

async function tallyLines(set: string) {
  const tally = { files: 0, right: 0, wrong: 0, proved: 0, provedWrongly: 0 };
  for (const { assignment, program, context, lines } of await labelledPrograms(set)) {
    const fault = await firstFault(assignment, program, context);
    if (!lines) {
      expect(fault).toBeUndefined();
      continue;
    }
    const isRight = lines.includes(fault?.place?.line ?? 0);
    tally.files += 1;
    tally.right += Number(isRight);
    tally.wrong += Number(!isRight && Boolean(fault?.place));
    tally.proved += Number(fault?.proved ?? false);
    tally.provedWrongly += Number(!isRight && (fault?.proved ?? false));
  }
  console.table(tally);
  return tally;
}

test('in the lessons, the line is right in 85% and a proof is wrong in at most 5%', async () => {
  const { files, right, proved, provedWrongly } = await tallyLines('lessons');
  expect(right / files).toBeGreaterThanOrEqual(0.85);
  expect(provedWrongly / proved).toBeLessThanOrEqual(0.05);
});

test('in whole games of any style, the line is right in 70%', async () => {
  const { files, right } = await tallyLines('whole-games');
  expect(right / files).toBeGreaterThanOrEqual(0.7);
});

test('with several slips in a file, at most 5% get a wrong line, and most get a right one', async () => {
  const { files, right, wrong } = await tallyLines('several-slips');
  expect(wrong / files).toBeLessThanOrEqual(0.05);
  expect(right / files).toBeGreaterThanOrEqual(0.6);
});
