import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ownGame, type Showing } from '../../src/assignments/finish-line/own-game.ts';
import { programOf } from '../../src/python/program.ts';
import { context, edited, lessonFile, type Edit } from '../checker/support.ts';

const HANGMAN = edited(lessonFile('end-game', 'solution'), [/^words = .*/m, "words = ['kiwi']"]);
const style = (name: string) => readFileSync(`test/checker/styles/${name}.py`, 'utf8');
const wholeGame = (name: string) =>
  readFileSync(`test/assignments/programs/${name}/functions.py`, 'utf8');

async function started(assignment: string, source: string, playOnly = false) {
  const files = { 'lowerwords.txt': 'glue\n' };
  const game = ownGame(assignment, programOf('game.py', source), { ...context, files, playOnly });
  let showing = await game.start(1);
  return {
    game,
    async type(...lines: string[]) {
      for (const line of lines) showing = await game.type(line);
      return showing;
    },
  };
}

/** The tiles, the misses left, and whether the keys are live. */
function board({ scene: { word, asksForLetter, outcome } }: Showing) {
  const tiles = word?.places.map((place, at) => place ?? word.givenAway?.[at].toUpperCase() ?? '_');
  const misses = word?.misses && `${word.misses.left}/${word.misses.allowed}`;
  return [tiles?.join(''), misses, outcome, asksForLetter && 'keys'].filter(Boolean).join(' ');
}

const scores = ({ figure }: Showing) => figure?.rows.map((row) => row.you ?? row.score) ?? [];

test('Hangman’s games fill the board and the plot, from one run to the next', async () => {
  const { game, type } = await started('hangman', HANGMAN);
  expect(board(await type())).toBe('____ 6/6 keys');
  expect(board(await type('I', 'z', 'z', 'ab', ''))).toBe('_i_i 5/6 keys');
  expect(board(await type('k', 'w'))).toBe('kiwi 5/6 won');
  expect(board(await game.start(2))).toBe('____ 6/6 keys');
  const lost = await type(...'kabcdef');
  expect([board(lost), scores(lost)]).toEqual(['kIWI 0/6 lost', [5, 0]]);
});

test.each<[string, Edit, string[], string]>([
  ['its own attempts', ['attempts = 6', 'attempts = 9'], ['z'], '____ 8/9 keys'],
  [
    'a costly vowel',
    ['attempts -= 1', "attempts -= 2 if guess == 'o' else 1"],
    ['z', 'o'],
    '____ 3/6 keys',
  ],
  ['a word it keeps back', ["The word was', word", "'"], [...'abcdef'], '____ 0/6 lost'],
  [
    'giving up',
    ['if len(guess) != 1:', "if guess == 'quit': return\n        if len(guess) != 1:"],
    ['i', 'quit'],
    '_i_i 6/6',
  ],
  [
    'a whole word',
    ['if len(guess) != 1:', 'if guess == word: break\n        if len(guess) != 1:'],
    ['z', 'kiwi'],
    'kiwi 5/6 won',
  ],
  [
    'a hint',
    [
      '# Leave the loop',
      "if input('Hint? ') == 'please':\n            guessed_letters.append('w')\n            print(display_word(word, guessed_letters))\n        # Leave the loop",
    ],
    ['z', 'please', 'k', 'no'],
    'k_w_ 5/6 keys',
  ],
])('the board shows what the program did: %s', async (_, edit, lines, expected) => {
  const { type } = await started('hangman', edited(HANGMAN, edit));
  expect(board(await type(...lines))).toBe(expected);
});

const AT_THE_GUESS: Edit = [
  'if len(guess) != 1:',
  "if len(guess) == len(word):\n            print('You win!' if guess == word else 'You lose!')\n            return\n        $&",
];
const AT_AN_OFFER: Edit = [
  '# Leave the loop',
  "if input('Solve it? ') == 'sure':\n            print('You win!' if input('Word: ') == word else 'You lose!')\n            return\n        $&",
];

test.each<[Edit, string[], string, number[]]>([
  [AT_THE_GUESS, ['z', 'kiwi'], 'kiwi 5/6 won', [5]],
  [AT_THE_GUESS, ['z', 'plum'], '____ 5/6 lost', [0]],
  [AT_AN_OFFER, ['z', 'sure'], '____ 5/6', []],
  [AT_AN_OFFER, ['z', 'sure', 'kiwi'], 'kiwi 5/6 won', [5]],
  [AT_AN_OFFER, ['z', 'sure', 'plum'], '____ 5/6 lost', [0]],
])(
  'a try at the whole word is scored when it ends the game: %$',
  async (edit, lines, ...wanted) => {
    const { type } = await started('hangman', edited(HANGMAN, edit));
    const showing = await type(...lines);
    expect([board(showing), scores(showing)]).toEqual(wanted);
  },
);

test('a name, a menu and pauses get no keys, in a game that is known by play alone', async () => {
  const source = edited(style('class-and-menu'), [
    /^ANIMALS = .*/m,
    "ANIMALS = {'otter': 'swims'}",
  ]);
  const { type } = await started('hangman', source, true);
  expect(board(await type('Ada'))).toBe('');
  expect(board(await type('1'))).toBe('_____ 6/6 keys');
  expect(board(await type('z'))).toBe('_____ 5/6');
  expect(board(await type('', 't', '', 't'))).toBe('_tt__ 5/6 keys');
  expect(board(await type('o', '', 'e', '', 'r'))).toBe('otter 5/6 won');
  const next = await type('1');
  expect([board(next), scores(next)]).toEqual(['_____ 6/6 keys', [5]]);
});

test('a program that starts its next word unasked has each word scored once', async () => {
  const { type } = await started('hangman', style('endless-from-file'));
  const third = await type(...'zglue', ...'abcdfh', 'g');
  expect([board(third), scores(third)]).toEqual(['g___ 6/6 keys', [5, 0]]);
});

test('an endless loop is reported, and the board does not guess at it', async () => {
  const looping = edited(HANGMAN, [
    'if len(guess) != 1:',
    "while guess == '?': pass\n        if len(guess) != 1:",
  ]);
  const { game, type } = await started('hangman', looping);
  const stuck = await type('?');
  expect([stuck.ending.kind, stuck.scene.asksForLetter, scores(stuck)]).toEqual([
    'runaway',
    false,
    [],
  ]);
  expect(board(await game.start(2))).toBe('____ 6/6 keys');
});

test('Secret Word Reveal follows the settings typed, and plots only a score that was shown', async () => {
  const source = lessonFile('reveal-again', 'solution');
  const { type } = await started('reveal', source);
  expect(board(await type('five', '4'))).toBe('');
  expect(board(await type('3', 'z', 'u'))).toBe('__u_ 2/3 keys');
  expect(board(await type(...'gle'))).toBe('glue 2/3 won');
  expect(board(await type('yes', '4', '9'))).toBe('____ 9/9 keys');
  expect(scores(await type(...'abcdfhijk'))).toEqual([12, 0]);

  const miscounting = await started('reveal', edited(source, ['10 + misses_left', '50']));
  expect(scores(await miscounting.type('4', '3', ...'glue'))).toEqual([]);
});

test('a question that the checker cannot get past gets no keys', async () => {
  const { type } = await started('reveal', wholeGame('reveal'));
  expect(board(await type('five', '4'))).toBe('');
});

test('School Supplies shows counts, offers its own yes and no, and plots each turn', async () => {
  const dealt: Edit = ['random.shuffle(words)', "words[-2:] = ['glue', 'scissors']"];
  const { type } = await started('supplies', edited(wholeGame('supplies'), dealt));
  expect((await type('s')).scene).toMatchObject({
    asksForLetter: false,
    choices: ['yes', 'no'],
    counts: { s: 4 },
  });
  expect((await type('no', '77', 's', 'z', 'maybe')).scene).toMatchObject({
    asksForLetter: true,
    hits: ['s'],
    misses: ['z'],
  });
  const second = await type('c', 'yes', 'Scissors');
  expect([second.scene.hits, scores(second)]).toEqual([[], [3]]);
  const end = await type(...['a', 'b', 'e'].flatMap((letter) => [letter, 'yes', 'tape']));
  expect([end.scene.misses, scores(end)]).toEqual([[], [3, 26]]);
});
