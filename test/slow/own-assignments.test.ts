// Programs that a model wrote and labelled from each example's task alone, without sight of the checker.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { run } from '../cli/run.ts';

test.each([
  ['house-rules', 15],
  ['guess-the-number', 11],
])(
  '%s fails no correct program, and takes the right check from the faulty',
  async (name, passes) => {
    const folder = `test/slow/fixtures/unseen/${name}`;
    const labels = JSON.parse(readFileSync(`${folder}/labels.json`, 'utf8'));
    const args = ['check', folder, '--assignment', `src/content/assignments/${name}`, '--json'];
    const rows = JSON.parse((await run(args)).stdout);
    const correct = rows
      .filter(({ student }) => student.startsWith('correct'))
      .map((row) => row.verdict);
    expect([correct.length, correct.includes('fail')]).toEqual([15, false]);
    expect(correct.filter((verdict) => verdict === 'pass').length).toBeGreaterThanOrEqual(passes);
    const lost = labels.map(
      ({ program, check }) => rows.find(({ file }) => file.endsWith(program)).checks[check],
    );
    expect(lost).not.toContain('pass');
    expect(lost.filter((verdict) => verdict === 'fail').length).toBeGreaterThanOrEqual(14);
  },
);
