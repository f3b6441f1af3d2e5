// The rules that the games share. The fixtures are model-written and model-labelled.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { reveal } from '../../src/assignments/reveal/reveal.ts';
import { supplies } from '../../src/assignments/supplies/supplies.ts';
import {
  checkHangman,
  checkLesson,
  edited,
  lessonFile,
  mistakesIn,
  type Edit,
} from '../checker/support.ts';
import { check, course } from './support.ts';

test.each([
  ['no-messages', 'check-guess', 'hit-not-announced', undefined],
  ['letters-leaked', 'check-guess', 'letters-printed', 68],
  ['endings-swapped', 'end-game', 'ending-opposite', 79],
  ['ending-in-the-loop', 'end-game', 'ending-too-soon', 77],
  ['ending-in-the-loop-patched', 'end-game', 'ending-too-soon', 78],
  ['reveal-always-wins', 'reveal-again', 'ending-opposite', 90],
  ['reveal-replies-swapped', 'reveal-again', 'replies-swapped', 80],
  ['supplies-replies-swapped', 'guess-the-word', 'replies-swapped', 68],
])('%s fails in %s as %s', async (name, lesson, mistake, line) => {
  const source = readFileSync(`test/assignments/fixtures/misled/${name}.py`, 'utf8');
  const [fault] = (await checkLesson(lesson, source, course)).faults;
  expect([fault?.mistake, fault?.place?.line]).toEqual([mistake, line]);
});

describe('in Hangman', () => {
  const MODEL = lessonFile('end-game', 'solution');
  const HIT = /print\('Good guess.*/;
  const MISS = /print\('Not in the word.*/;
  const WIN = /print\('Congratulations.*/;
  const LOSS = /print\('You are out.*/;
  const judge = (...edits: Edit[]) => checkHangman(edited(MODEL, ...edits));
  const eachTurn = (code: string): Edit => [/^ {8}guess = input.*/m, `        ${code}\n$&`];

  test.each<[string, ...Edit[]]>([
    ['letters-printed', eachTurn('print(set(word))')],
    ['letters-printed', eachTurn('print(word[::-1])')],
    ['letters-printed', eachTurn("print('Left:', *sorted(set(word) - set(guessed_letters)))")],
    ['hit-not-announced', [HIT, 'print(guess)']],
    ['hit-not-announced', [HIT, 'print(correct_letters)']],
    ['miss-not-announced', [MISS, 'print(guess)']],
    [
      'hit-not-announced miss-not-announced',
      [HIT, "print('You chose', guess)"],
      [MISS, "print('You chose', guess)"],
    ],
    ['ending-too-soon', [MISS, "print('Not in the word. Game over!')"]],
    ['ending-too-soon', [HIT, "print('You win!')"]],
    [
      'ending-twice',
      [/^ {12}break/m, "            print('You win!')\n$&"],
      [WIN, "print('You win!')"],
    ],
    [
      'ending-opposite',
      [WIN, "print('Finished')"],
      [LOSS, "print('Congratulations! The word was', word)"],
    ],
    ['ending-opposite', [WIN, "print('Sorry!')"], [LOSS, "print('Great job with', word)"]],
    ['letter-not-checked', ['not guess.isalpha()', "guess <= '9'"]],
    ['length-not-checked', ['len(guess) != 1', 'len(guess) in (0, 2)']],
  ])('%s is found (%#)', async (mistakes, ...edits) => {
    expect(mistakesIn(await judge(...edits)).join(' ')).toBe(mistakes);
  });

  test.each<[string, ...Edit[]]>([
    [
      'the letters not yet tried',
      eachTurn("print(*[x for x in 'abcdefghijklmnopqrstuvwxyz' if x not in guessed_letters])"),
    ],
    [
      'a message with the letters of the word',
      [/^words = .*/m, "words = ['teem', 'meet']"],
      eachTurn("print('Mete it out')"),
    ],
    [
      'a named list of misses',
      [MISS, "print('Misses:', *[x for x in guessed_letters if x not in word])"],
    ],
    ['warm praise for a hit', [HIT, "print('Congratulations! You got it!')"]],
    ['a warning', [MISS, "print('No.', attempts, 'more and it is game over')"]],
    ['a countdown', [MISS, "print('No. Game over in', attempts, 'misses')"]],
    ['a banner', [WIN, "for _ in range(2): print('You win!')"]],
    ['"Game over" for both', ['    # 6. End game', "    print('Game over')"]],
    [
      'a joke for the loser',
      [WIN, "print('He lives')"],
      [LOSS, "print('Well done, he is dead. It was', word)"],
    ],
  ])('%s passes', async (_, ...edits) => {
    expect(await judge(...edits)).toMatchObject({ verdict: 'pass', faults: [] });
  });

  const WORDS = [
    'lemon',
    'melon',
    'peach',
    'mango',
    'olive',
    'cherry',
    'papaya',
    'quince',
    'guava',
  ];

  test.each(WORDS.slice(-4))(
    'a short list is played whole, so a fault at %s alone is found',
    async (word) => {
      const report = await judge(
        [/^words = .*/m, `words = ${JSON.stringify(WORDS)}`],
        ['== len(word_letters)', `$& and word[1:] != '${word.slice(1)}'`],
      );
      expect(report.faults).toMatchObject([{ check: 'win', evidence: { game: { word } } }]);
    },
  );

  test('a fault holds the values that its sentence is made from', async () => {
    const [fault] = (await judge([/attempts > 0/g, 'attempts >= 0'])).faults;
    expect(fault).toMatchObject({
      values: { wanted: 6, got: 7 },
      expected: '`attempts` starts at 6, so the game should end after 6 misses. It ended after 7.',
    });
  });

  test('a fault says what an unwritten part would lack', async () => {
    const { faults } = await judge([HIT, 'pass'], ['len(guess) != 1', 'False']);
    expect(faults.map(({ lacks }) => lacks)).toEqual(['test', 'output']);
  });
});

test.each<[string, Edit]>([
  ['letters-printed', ["        print('Misses left:', left)", '$&; print(sorted(word))']],
  ['ending-too-soon', ["print('Good guess!')", "print('You win!')"]],
  ['ending-opposite', ["print('You win!')", "print('You lose!')"]],
])('in Reveal, %s is found', async (mistake, edit) => {
  expect(mistakesIn(await check(reveal, ['', 'functions', edit]))).toEqual([mistake]);
});

test.each<[string, Edit]>([
  ['letters-printed', ['    used = ""', '    print(set(secret))\n$&']],
  ['miss-not-announced', ['print("Nope.")', 'print(g)']],
  ['replies-swapped', ['print("Nope.")', 'print("Correct!")']],
])('in Supplies, %s is found', async (mistake, edit) => {
  expect(mistakesIn(await check(supplies, ['', 'flat', edit]))).toEqual([mistake]);
});

test('bars that hide one another fail their lesson', async () => {
  const source = readFileSync('test/assignments/fixtures/misled/bars-hidden.py', 'utf8');
  expect((await checkLesson('draw-the-bars', source, course)).parts['plot.bars']).toBe('fail');
});

test('bars at one place pass when they can be seen through', async () => {
  const onePlace: Edit = [/r [-+] 0.2/g, 'r'];
  expect(mistakesIn(await check(supplies, ['', 'functions', onePlace]))).toEqual(['bars-hidden']);
  const report = await check(supplies, ['', 'functions', onePlace, [/label=/g, 'alpha=0.5, $&']]);
  expect(report.verdict).toBe('pass');
});
