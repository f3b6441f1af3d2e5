import { expect, test } from 'vitest';
import { checkProgram } from '../../src/checker/check-program.ts';
import { firstFault } from '../mending/support.ts';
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

test.each([
  ['lessons', 0.85],
  ['whole-games', 0.7],
])('%s: the line is right in %f, and a proof is seldom wrong', async (set, share) => {
  const tally = { files: 0, right: 0, proved: 0, provedWrongly: 0 };
  for (const { assignment, program, context, lines } of await labelledPrograms(set)) {
    const fault = await firstFault(assignment, program, context);
    if (!lines) {
      expect(fault).toBeUndefined();
      continue;
    }
    const isRight = lines.includes(fault?.place?.line ?? 0);
    tally.files += 1;
    tally.right += Number(isRight);
    tally.proved += Number(fault?.proved ?? false);
    tally.provedWrongly += Number(!isRight && (fault?.proved ?? false));
  }
  console.table(tally);
  expect(tally.right / tally.files).toBeGreaterThanOrEqual(share);
  expect(tally.provedWrongly / tally.proved).toBeLessThanOrEqual(0.05);
});
