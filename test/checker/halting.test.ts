import { expect, test } from 'vitest';
import type { RunPython, RunResult } from '../../src/python/protocol.ts';
import { python } from '../python/shared-python.ts';
import {
  checkHangman,
  checkLesson,
  checksThat,
  context,
  edited,
  lessonFile,
  mistakesIn,
} from './support.ts';

const MODEL = lessonFile('end-game', 'solution');

function recording(before: (batch: number) => void = () => {}) {
  const batches: RunResult[][] = [];
  const run: RunPython = async (requests) => {
    const running = python.run(requests);
    // By then the batch is on its way.
    await python.start();
    before(batches.length);
    batches.push(await running);
    return running;
  };
  return { batches, context: { ...context, run } };
}

test('a check ends at its first runaway game, and shows that game', async () => {
  const source = edited(MODEL, ['if not guess.isalpha():', 'while not guess.isalpha():']);
  const { batches, context } = recording();
  const report = await checkHangman(source, context);

  expect(mistakesIn(report)).toEqual(['runaway']);
  expect(report.faults[0]!.evidence.replay.lines.at(-1)).toBe('7');
  expect(report.faults[0]!.evidence.game).toMatchObject({
    word: expect.stringMatching(/^[a-z]+$/),
  });
  expect(report.faults[0]!.evidence.game!.guesses).toEqual(report.faults[0]!.evidence.replay.lines);
  expect(checksThat('pass', report)).not.toContain('invalid-guess');
  const hasRunaway = batches.map((batch) => batch.some(({ ending }) => ending.kind === 'runaway'));
  expect(hasRunaway.indexOf(true)).toBe(batches.length - 1);
});

test('a function that never returns is shown with its call', async () => {
  const source = 'def count_letter(word, letter):\n    while True:\n        pass\n';
  const { faults } = await checkLesson('two-players', source, context);
  expect(faults).toMatchObject([
    {
      check: 'count_letter',
      mistake: 'runaway',
      evidence: { call: { text: "count_letter('scissors', 's')" } },
    },
  ]);
});

test('releasing Python leaves every check unchecked and sends nothing more', async () => {
  const { batches, context } = recording((batch) => batch === 2 && python.stop());
  const report = await checkHangman(MODEL, context);
  expect(report).toMatchObject({ verdict: 'unchecked', faults: [] });
  expect(checksThat('unchecked', report)).toHaveLength(12);
  expect(batches).toHaveLength(3);
});

test('a check rejects when Python cannot be loaded', async () => {
  const run = () => Promise.reject(new Error('No download'));
  await expect(checkHangman(MODEL, { ...context, run })).rejects.toThrow('No download');
});
