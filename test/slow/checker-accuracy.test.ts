// The programs and their labels were written by a model that had not seen the checker.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkHangman, checksThat, context } from '../checker/support.ts';

const FOLDER = 'test/slow/fixtures/hangman-programs';

interface Label {
  correct: boolean;
  /** The checks that may rightly fail for this program's fault. */
  checks?: string[];
}

test('the checker holds on model-labelled programs that it was not built on', async () => {
  const labels: Record<string, Label> = JSON.parse(readFileSync(`${FOLDER}/labels.json`, 'utf8'));
  const files = { 'lowerwords.txt': readFileSync('src/data/lowerwords.txt', 'utf8') };
  const correct = { programs: 0, pass: 0, unchecked: 0, fail: 0 };
  const faulty = { ...correct, named: 0 };

  for (const [name, label] of Object.entries(labels)) {
    const source = readFileSync(`${FOLDER}/${name}`, 'utf8');
    const report = await checkHangman(source, { ...context, files });
    const tally = label.correct ? correct : faulty;
    tally.programs += 1;
    tally[report.verdict] += 1;
    const failing = checksThat('fail', report);
    if (failing.length > 0 && failing.every((id) => label.checks?.includes(id))) faulty.named += 1;
  }

  console.table({ correct, faulty });
  expect(correct.programs + faulty.programs).toBeGreaterThanOrEqual(40);
  expect(correct.fail).toBe(0);
  expect(correct.pass / correct.programs).toBeGreaterThanOrEqual(0.9);
  expect(faulty.pass).toBe(0);
  expect(faulty.named / faulty.programs).toBeGreaterThanOrEqual(0.9);
});
