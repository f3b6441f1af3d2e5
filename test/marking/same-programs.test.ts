import { expect, test } from 'vitest';
import { fingerprintOf, sameAs, samePrograms } from '../../src/marking/same-programs.ts';
import { programOf } from '../../src/python/program.ts';
import { GOOD_GAME, REVEAL_GAME } from './class-files.ts';
import { submissionsIn } from './handed-in.ts';
import { reportFailing } from './marks.ts';

const printOf = (source: string) => fingerprintOf(programOf('a.py', source));
const GAME = `${GOOD_GAME}\ndef show(total):\n    print(f'Score: {total}', end='')\n`;

test.each([
  [
    'comments',
    (code) =>
      code.replaceAll(/ *#.*|""".*"""/g, '').replace('import random', 'import random  # mine'),
  ],
  [
    'layout',
    (code) => code.replaceAll('    ', '\t').replaceAll(' = ', '=').replaceAll('\n\n', '\n'),
  ],
  ['quotes', (code) => code.replace("'apple'", '"apple"')],
  [
    'a name everywhere',
    (code) => code.replaceAll(/\bguessed_letters\b/g, 'tried').replaceAll('total', 'sum_'),
  ],
  [
    'a name in one function',
    (code) =>
      code.replace(/def choose_word[^]*?return.*/, (text) => text.replaceAll(/\bword\b/g, 'w')),
  ],
])('other %s make the same program', (_, change) => {
  expect(change(GAME)).not.toBe(GAME);
  expect(printOf(change(GAME))).toBe(printOf(GAME));
});

test.each([
  ['Welcome', 'Hello'],
  ['Score: ', 'Points: '],
  ['attempts = 6', 'attempts = 7'],
  ['.lower()', '.upper()'],
  ['letters.append(letter)', 'letters.append(word)'],
  ['    return word, letters', '        return word, letters'],
])('%j as %j makes another program', (from, to) => {
  expect(GAME).toContain(from);
  expect(printOf(GAME.replace(from, to))).not.toBe(printOf(GAME));
});

test('rows name each other, except for a model answer or a short program', async () => {
  const files = {
    a: REVEAL_GAME,
    b: `# Mine\n${REVEAL_GAME}`,
    c: GOOD_GAME,
    d: GOOD_GAME,
    e: 'print(1)',
    f: 'print(1)',
  };
  const rows = await submissionsIn(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [`${name}.py`, text])),
  );
  const marks = rows.map((submission) => ({ submission, report: reportFailing({}) }));
  const same = samePrograms({ marks }, [printOf(GOOD_GAME)]);
  expect(marks.map((mark) => sameAs(mark, same))).toEqual([['b'], ['a'], [], [], [], []]);
});
