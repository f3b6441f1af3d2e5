// One case of each kind. test/slow/whole-games.test.ts has the rest.
import { expect, test } from 'vitest';
import { reveal } from '../../src/assignments/reveal/reveal.ts';
import { supplies } from '../../src/assignments/supplies/supplies.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';
import { shownText } from '../../src/python/transcript.ts';
import { checksThat, mistakesIn } from '../checker/support.ts';
import { check, course, programFor, type Variant } from './support.ts';

test.for([reveal, supplies])('a whole game of $id passes', async (assignment) => {
  expect((await check(assignment, ['', 'functions'])).verdict).toBe('pass');
});

test('a fault in Reveal replays with the word list that it was found on', async () => {
  const faulty: Variant = ['', 'functions', ['sorted(guessed)', 'guessed']];
  const report = await check(reveal, faulty);
  expect(mistakesIn(report)).toEqual(['guesses-unsorted']);
  const { replay, events } = report.faults[0]!.evidence;
  const program = programFor(reveal, faulty);
  const [again] = await course.run([{ files: course.files, ...replay, program }]);
  expect(shownText(again!.events)).toContain(shownText(events));
});

test("Reveal follows the course's ranges", async () => {
  const ranges = { ...DEFAULT_SETTINGS.reveal, misses: { min: 5, max: 10 } };
  const within = { ...course, settings: { ...DEFAULT_SETTINGS, reveal: ranges } };
  expect(mistakesIn(await check(reveal, ['', 'functions'], within))).toEqual(['bad-misses-taken']);
});

test('a plot whose bars are placed with numpy passes', async () => {
  const report = await check(supplies, [
    '',
    'functions',
    ['    rounds = range(', '    import numpy as np\n    rounds = np.arange('],
    ['[r - 0.2 for r in rounds]', 'rounds - 0.2'],
    ['    plt.legend()', '    bottom, top = plt.ylim()\n    plt.ylim(bottom, top + 1)\n$&'],
  ]);
  expect(report.verdict).toBe('pass');
});

test('a plot that needs pandas is unchecked, and the game is judged all the same', async () => {
  const report = await check(supplies, [
    '',
    'functions',
    ['    rounds =', '    import pandas\n$&'],
  ]);
  expect(report.verdict).toBe('unchecked');
  expect(checksThat('unchecked', report)).toEqual(['runs', 'plot']);
});

test.for<[string, Variant]>([
  ['pass', ['matplotlib', 'functions']],
  ['pass', ['text bars', 'flat']],
  ['unchecked', ['no plot', 'functions', ['plt.show()', 'plt.show']]],
  ['unchecked', ['no text bars', 'flat', ['"#" * history[i], ', '']]],
  ['fail', ['wrong bars', 'functions', ['scores[2], 0.4', 'scores[1], 0.4']]],
])('with a bank of two words, the plot gets %s in %j', async ([verdict, variant]) => {
  const bank = ['pencil', 'glue'];
  const settings = { ...DEFAULT_SETTINGS, supplies: { ...DEFAULT_SETTINGS.supplies, bank } };
  const shorter: Variant = [...variant, [/\['pencil'[^\]]*\]/, "['pencil', 'glue']"]];
  const report = await check(supplies, shorter, { ...course, settings });
  expect([report.parts['plot.bars'], report.verdict]).toEqual([verdict, verdict]);
});

test("a length that the course's list lacks must be asked for again", async () => {
  const within = { ...course, files: { 'lowerwords.txt': 'cat\nkitten\nrabbit\nelephant\n' } };
  const report = await check(reveal, ['', 'functions', ['if pool:', 'if True:']], within);
  expect(mistakesIn(report)).toContain('missing-length-taken');
});
