import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkHangman, checksThat, context, edited, mistakesIn } from './support.ts';

const read = (name: string) => readFileSync(`test/slow/fixtures/free-programs/${name}.py`, 'utf8');
const play = (source: string) => checkHangman(source, { ...context, playOnly: true });

test.each(['cell-a-line', 'menu-return', 'short-words', 'word-hint-pair'])(
  '%s passes all twelve checks by play',
  async (name) => {
    const report = await play(read(name));
    expect(checksThat('pass', report)).toHaveLength(12);
    expect(report.checks.filter(({ isSkeleton }) => isSkeleton)).toEqual([]);
  },
);

test('without the switch, a fault in play comes before the missing functions', async () => {
  const report = await checkHangman(read('pick-without-choice'));
  expect(report.faults.map(({ mistake, isSkeleton }) => [mistake, isSkeleton])).toEqual([
    ['capital-differs', undefined],
    ['choose-word-missing', true],
    ['display-word-missing', true],
  ]);
  expect(report.checks.filter(({ isSkeleton }) => isSkeleton).map(({ id }) => id)).toEqual([
    'choose-word',
    'display-word',
  ]);
});

test('a method is said to be inside its class', async () => {
  const { checks } = await checkHangman(read('methods-only'));
  expect(checks[1]).toMatchObject({
    verdict: 'unchecked',
    reason: expect.stringContaining('inside a class'),
  });
});

test.each([
  ['fixed-word', 'same-word', 1],
  ['unwinnable-word', 'unguessable-word', 3],
  ['second-game', 'same-word-again', 12],
])('%s is %s at line %i', async (name, mistake, line) => {
  expect((await play(read(name))).faults).toMatchObject([{ mistake, place: { line } }]);
});

test('a word printed before the first guess is the first fault', async () => {
  const { faults } = await play(read('one-guess-only'));
  expect(faults[0]).toMatchObject({ mistake: 'secret-printed', place: { line: 5 } });
});

test('lives that are not given back spoil the second game', async () => {
  const source = edited(
    read('any-key-plays-again'),
    ['    vidas = 7\n', ''],
    ['while True', 'vidas = 7\nwhile True'],
  );
  expect(mistakesIn(await play(source))).toEqual(['state-left-over']);
});

test('a shrinking picture gets a note, and messages that cannot be read are kept apart from the notes', async () => {
  expect(await play(read('drawing'))).toMatchObject({
    verdict: 'pass',
    notes: [expect.stringContaining('shrinks')],
    unread: [
      {
        part: 'hit.announced',
        quotes: [
          { occasion: 'a hit', text: 'It is there.' },
          { occasion: 'a miss', text: 'It is not there.' },
        ],
      },
      {
        part: 'win.announced',
        quotes: [
          { occasion: 'a win', text: expect.stringContaining('Saved!') },
          { occasion: 'a loss', text: expect.stringContaining('Too late') },
        ],
      },
    ],
  });
});

test('a game that was not played is told why', async () => {
  const { checks } = await play("while input('Password: ') != 'x' * 9:\n    print('No')\n");
  expect(checks.map(({ reason }) => reason)).toEqual(
    Array(12).fill(expect.stringContaining('`Password:`')),
  );
});
