// Correct games in shapes that the course does not teach. The fixtures are model-written.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { reveal } from '../../src/assignments/reveal/reveal.ts';
import { supplies } from '../../src/assignments/supplies/supplies.ts';
import { checkHangman, context, edited, mistakesIn, type Edit } from '../checker/support.ts';
import { check } from './support.ts';

const read = (name: string) =>
  readFileSync(`test/assignments/fixtures/reported/${name}.py`, 'utf8');
const play = (name: string, ...edits: Edit[]) =>
  checkHangman(edited(read(name), ...edits), { ...context, playOnly: true });

const GIVEN = '[word[0]]';
const AGAIN: Edit[] = [
  [/^(?=word =)[^]*/m, 'while True:\n$&if input("Again? ") != "y":\n    break\n'],
  [/(?<=while True:\n[^]*)^(?=.)/gm, '    '],
];

test.each<[string, ...Edit[]]>([
  ['the first letter'],
  ['the vowels', [GIVEN, 'list("aeiou")']],
  ['a letter at random', [GIVEN, '[random.choice(word)]']],
  ['the first and the last letter', [GIVEN, '[word[0], word[-1]]']],
  ['the vowels, of a word with one other letter', [GIVEN, 'list("aeiou")'], ['"silver"', '"idea"']],
  [
    'the first place alone',
    [GIVEN, '[]'],
    ['"garden", "pencil"', '"eleven", "tattoo"'],
    ['    print(" ".join', '    mask[0] = word[0]\n$&'],
  ],
  ['the vowels, game after game', [GIVEN, 'list("aeiou")'], ...AGAIN],
])('a game that gives %s passes, with a note', async (_, ...edits) => {
  expect(await play('first-letter-given', ...edits)).toMatchObject({
    verdict: 'pass',
    notes: [expect.stringContaining('at the start')],
  });
});

test('letters that are left from the game before are not taken for given ones', async () => {
  const report = await play('first-letter-given', [/guessed = .*\n/, ''], ...AGAIN, [
    'while True',
    'guessed = []\n$&',
  ]);
  expect(mistakesIn(report)).toEqual(['state-left-over']);
});

test('a game that gives a letter is still held to the rules', async () => {
  const report = await play('first-letter-given', ['print("Correct!")', '$&; lives -= 1']);
  expect(mistakesIn(report)).toEqual(['hit-costs']);
});

test.each<[string, ...Edit[]]>([
  ['as a list'],
  ['as text', ['print(board)', 'print("".join(board))']],
  ['spaced out', ['print(board)', 'print(*board)']],
])('phrases with spaces and hyphens pass, printed %s', async (_, ...edits) => {
  expect((await play('board-printed-as-list', ...edits)).verdict).toBe('pass');
});

const MENU = /while input.*/;

test.each<[string, ...Edit[]]>([
  ['in the test itself'],
  [
    'through a variable',
    [
      MENU,
      'while True:\n    a = input("Spielen? ")\n    if a not in ("ja", "jawohl"):\n        break',
    ],
  ],
  [
    'through a function',
    [
      MENU,
      'JA = ["oui"]\ndef frage(text):\n    return input(text)\nwhile frage("Jouer ? ") in JA:',
    ],
  ],
  ['by its first letter', ['== "ja"', '.startswith("j")']],
])('a menu is answered with the word that its code awaits %s', async (_, ...edits) => {
  expect((await play('german-capitals-and-menu', ...edits)).verdict).toBe('pass');
});

test.for([reveal, supplies])('a game of $id behind such a menu passes', async (assignment) => {
  const menu: Edit = [/^main\(\)/m, "if input('Spielen? ') == 'ja':\n    main()"];
  expect((await check(assignment, ['', 'functions', menu])).verdict).toBe('pass');
});

const COUNTER = /print\("Du hast noch.*/;

test.each([
  'print("Te quedan", leben, "vidas")',
  'print("Fallos:", 6 - leben, "Quedan:", leben)',
  'print(*range(9)); print(leben, "残り")',
])('a game whose counter runs on to -1 fails, in any words: %s', async (line) => {
  const counter: Edit = [COUNTER, line];
  expect((await play('german-capitals-and-menu', counter)).verdict).toBe('pass');
  const report = await play('german-capitals-and-menu', counter, ['leben > 0', 'leben >= 0']);
  expect(mistakesIn(report)).toEqual(['wrong-attempts']);
});

test('a score that falls to 0 before the lives do is no counter', async () => {
  const report = await play('german-capitals-and-menu', [
    COUNTER,
    '$&; print("Bonus:", leben - 1)',
  ]);
  expect(report.verdict).toBe('pass');
});

test('a test that refuses only some entries fails, however it is patched', async () => {
  expect((await play('only-some-entries-refused')).verdict).toBe('fail');
  const patched = await play('only-some-entries-refused', ['== "9"', '<= "9"']);
  expect(mistakesIn(patched)).toEqual(['length-not-checked']);
});
