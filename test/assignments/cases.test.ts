import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { casesAssignment } from '../../src/assignments/cases/judge-cases.ts';
import { readCases } from '../../src/assignments/cases/read-cases.ts';
import { checkProgram } from '../../src/checker/check-program.ts';
import { programOf } from '../../src/python/program.ts';
import { context, edited } from '../checker/support.ts';

const exampleFiles = (name: string) =>
  Object.fromEntries(
    ['solution.py', 'cases.py'].map((file) => [
      file,
      readFileSync(`src/content/assignments/${name}/${file}`, 'utf8'),
    ]),
  );
const HOUSE = exampleFiles('house-rules');
const NUMBER = exampleFiles('guess-the-number');

const readings = new Map();
async function check(files, source: string) {
  if (!readings.has(files)) readings.set(files, await readCases(files, context));
  const assignment = casesAssignment(
    { id: 'own', title: '', fileName: 'main.py' },
    readings.get(files).cases,
  );
  return checkProgram(assignment, programOf('main.py', source), context);
}
const withEdits = (files, ...edits) => check(files, edited(files['solution.py'], ...edits));
const having = ({ checks }, wanted: string) =>
  checks.filter(({ verdict }) => verdict === wanted).map(({ id }) => id);

test.each([HOUSE, NUMBER])(
  'example %# passes its own cases, which take under 30 lines',
  async (files) => {
    expect((await withEdits(files)).verdict).toBe('pass');
    expect(files['cases.py'].trimEnd().split('\n').length).toBeLessThan(30);
  },
);

describe('with free wording', () => {
  test.each([
    'random.randrange(1, 101)',
    'random.randrange(100) + 1',
    'random.choice(range(1, 101))',
    'random.choice(list(range(100, 0, -1)))',
    'random.sample(range(1, 101), 1)[0]',
    'int(random.random() * 100) + 1',
    'random.shuffle(pool := list(range(1, 101))) or pool.pop()',
    "random.choice(['Hi', 'Hello']) and random.randint(1, 100)",
  ])('a case fixes the pick of %s', async (pick) => {
    expect((await withEdits(NUMBER, ['random.randint(1, 100)', pick])).verdict).toBe('pass');
  });

  test('a pick that cannot be fixed is unchecked, and not failed', async () => {
    const report = await withEdits(NUMBER, [
      'random.randint(1, 100)',
      'round(random.uniform(1, 100))',
    ]);
    expect([report.verdict, having(report, 'fail')]).toEqual(['unchecked', []]);
  });

  test('other words, a counter in the prompt, and a refusal that shows no counter all pass', async () => {
    const report = await withEdits(
      HOUSE,
      ["        print('Lives left:', lives)\n", ''],
      ["input('Guess a letter: ')", "input(f'[{lives} of 6] Letra? ')"],
      [
        /if len\(guess\) != 1 or[^]*?continue/,
        "while len(guess) != 1 or not guess.isalpha():\n            guess = input('Just 1 letter! ').lower()",
      ],
      ["'You win! Your score is'", "'Puntos:'"],
    );
    expect(report.verdict).toBe('pass');
  });

  test('a hit and a miss may be told apart by the blanks and the lives alone', async () => {
    const silent = [/print\('Yes.*/, /print\('No.*/].map((message) => [message, 'pass']);
    expect((await withEdits(HOUSE, ["' '.join", "''.join"], ...silent)).verdict).toBe('pass');
  });

  test.each([
    [HOUSE, 'Runs as a program', ["'__main__'", "'main'"], /read 3 lines/],
    [HOUSE, 'A wrong vowel costs two', ["2 if guess in 'aeiou' else 1", '1'], /should show `4`/],
    [HOUSE, 'A repeat costs a life', ['            lives -= 1\n', ''], /should show `5`/],
    [
      HOUSE,
      'A repeat costs a life',
      ['You already tried that.', 'No, it is not there.'],
      /something different/,
    ],
    [
      HOUSE,
      'Refuses bad input',
      ["one letter.')", "one letter.')\n            lives -= 1"],
      /should show `6`/,
    ],
    [HOUSE, 'Wins and scores', ['return 10 * lives', 'return lives'], /should return `60`/],
    [HOUSE, 'Loses at no lives', ['lives > 0', 'lives != 0'], /should return `0`/],
    [NUMBER, 'Gives hints', ['> secret', '< secret'], /something like `'Too (high|low)'`/],
    [NUMBER, 'Gives hints', [/print\('Too high.*/, "print('Wrong.')"], /something different/],
    [NUMBER, 'Counts the tries', ["Tries:', tries", "Tries:', tries - 1"], /should show `2`/],
    [NUMBER, 'Stops after seven', ['while tries < 7', 'while tries < 6'], /read 7 lines/],
  ])('fault %# loses "%2$s"', async (files, lost, edit, expected) => {
    const { faults } = await withEdits(files, edit);
    expect(faults.find(({ check }) => check === lost)?.expected).toMatch(expected);
  });

  test('a reply with none of her words needs a look, and is not failed', async () => {
    const report = await withEdits(NUMBER, ['Too high.', 'Zu groß.'], ['Too low.', 'Zu klein.']);
    expect([report.verdict, report.checks[0].reason]).toEqual([
      'unchecked',
      expect.stringMatching(/Zu .*Too/),
    ]);
  });
});

const ASKS = "cases = {'A': [(None, [1]), (None, [2]), (None, [30])]}";
const CALLS = "cases = {'A': ['f(1)', 'f(2)', 'f(37)']}";
const FREE = "\nwording = 'free'";
const PRICES = "n = int(input())\nif n < 2:\n    print('Price: 5')\nelse:\n    print('Price: 10')";
const GRADES = "def f(n):\n    print('Grade:', 'B' if n > 1 else 'F')";
const PRIMES = "print('Prime' if input() == '2' else 'Not prime')";
const NEGATED = `${ASKS}${FREE}\nreplies = {'Prime': ['prime'], 'Not prime': ['not prime']}`;
const THROWS = "cases = [(None, [], ['paper'])]";

test.each([
  ['fail', PRICES, ASKS + FREE, "input()\nprint('Price: 5')"],
  ['pass', PRICES, ASKS + FREE, "print(5 if input() == '1' else 10, 'euros')"],
  ['fail', GRADES, CALLS + FREE, 'def f(n):\n    pass'],
  ['fail', GRADES, CALLS + FREE, "def f(n):\n    print('Grade: B')"],
  ['pass', GRADES, CALLS + FREE, "def f(n):\n    print('Good' if n > 1 else 'Poor')"],
  ['pass', 'def f(c):\n    return c * 9 / 5 + 32', CALLS, 'def f(c):\n    return c * 1.8 + 32'],
  ['pass', "print(f'{int(input()) * 55:,.2f}')", ASKS + FREE, 'print(int(input()) * 50 * 1.1)'],
  ['fail', "print(f'{int(input()) + 0.5:.2f}')", ASKS + FREE, 'print(int(input()) + 0.54)'],
  [
    'pass',
    "print('Twice:', 2 * int(input('N? ')))",
    ASKS,
    "print('N? ', end='')\nprint('Twice:', int(input()) * 2)",
  ],
  ['pass', PRIMES, NEGATED, PRIMES],
  ['fail', PRIMES, NEGATED, PRIMES.replace('==', '!=')],
  [
    'unchecked',
    "import random\nprint(random.choice(['rock', 'paper', 'scissors']))",
    THROWS,
    "import random\nprint(['rock', 'scissors', 'paper'][random.randint(0, 2)])",
  ],
])('program %# is a %s against its solution', async (verdict, solution, cases, source) => {
  expect((await check({ 'solution.py': solution, 'cases.py': cases }, source)).verdict).toBe(
    verdict,
  );
});

test('by default a whole file must print the same words, and may open her data', async () => {
  const files = {
    'solution.py': "print(open('sign.txt').read(), int(input()) + int(input()))",
    'cases.py': "cases = [(None, [3, 4]), (None, ['1'])]",
    'sign.txt': 'Sum:',
  };
  const verdictOf = async (source: string) => (await check(files, source)).verdict;
  expect(
    await verdictOf(
      "a = input('A? ')\nb = input('B? ')\nprint(open('sign.txt').read())\nprint(int(a) + int(b))",
    ),
  ).toBe('pass');
  expect(await verdictOf("print('Total:', int(input()) + int(input()))")).toBe('fail');
  expect(await verdictOf("print('Sum:', int(input()) + 4)")).toBe('fail');
});

test.each([
  [
    'cases = {\n"A": ["f(1)"],\n"B": ["f(1)",\n7]}',
    '',
    /cases\.py, line 4, case 2\n.*7\n.*a call in quotes/,
  ],
  ['cases = ["f(1)"]\nwording = "loose"', '', /cases\.py, line 2\n.*loose.*\n.*"same" or "free"/],
  ['cases = {"A": ["f(1)"]}\npoints = {\n"a": 2}', '', /line 3\n.*points for "a"\n.*any of "A"/],
  ['cases = {"A": ["f(1)"]}\npoints = {"A": -1}', '', /line 2\n.*\n.*from 0 to 999/],
  ['cases = {\n"A": "f(1)"}', '', /line 2\n.*no list of cases for "A"/],
  ['\ncases = ["f(1)"', '', /cases\.py, line 2\n.*SyntaxError/],
  ['cases = ["g(1)"]', '', /cases\.py, line 1, case 1\n.*\n.*that solution\.py defines/],
  ['cases = ["f(0)"]', '', /solution\.py, line 3\n.*ZeroDivisionError.*case 1/],
  [
    'cases = [(None, [])]',
    'print(random.random())',
    /changes from run to run\n.*what random is to pick/,
  ],
  ['cases = [(None, [], [7])]', 'random.randint(1, 6)', /7, which solution\.py never picks/],
  ['cases = [(None, [])]', 'while True: pass', /solution\.py, line 4\n.*does not end/],
  ['wording = "free"\ncases = ["f(1)"]\nreplies = {"Hi": ["hi"]}', '', /line 3\n.*says in no case/],
])(
  'the mistake in %j names its file, its line and what is allowed',
  async (cases, more, message) => {
    const solution = `import random\ndef f(n):\n    return 1 / n\n${more}`;
    await expect(
      readCases({ 'solution.py': solution, 'cases.py': cases }, context),
    ).rejects.toThrow(message);
  },
);
