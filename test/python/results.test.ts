import { describe, expect, test } from 'vitest';
import { callOf } from '../../src/python/repr.ts';
import { printed, python, request, run } from './shared-python.ts';

describe('errors', () => {
  test("keep Python's traceback, with the student's frames only", async () => {
    const { ending } = await run('import random\ndef pick():\n    random.choice([])\npick()');
    expect(ending).toEqual({
      kind: 'error',
      error: {
        type: 'IndexError',
        message: 'Cannot choose from an empty sequence',
        place: { file: 'hangman.py', line: 3 },
        lineText: '    random.choice([])',
        traceback: `Traceback (most recent call last):
  File "hangman.py", line 4, in <module>
    pick()
    ~~~~^^
  File "hangman.py", line 3, in pick
    random.choice([])
    ~~~~~~~~~~~~~^^^^
IndexError: Cannot choose from an empty sequence
`,
      },
    });
  });

  test.each([
    ['x = 1\nif x\n', 'SyntaxError', "expected ':'", 2],
    ['prnt(1)', 'NameError', "name 'prnt' is not defined. Did you mean: 'print'?", 1],
    ['input("a", 1)', 'TypeError', 'input expected at most 1 argument, got 2', 1],
    ['import pyfiglet', 'ModuleNotFoundError', "No module named 'pyfiglet'", 1],
    ['x = 1\0', 'SyntaxError', 'source code string cannot contain null bytes', null],
    [
      'import builtins\nbuiltins.len = builtins.str = None\n1 / 0',
      'ZeroDivisionError',
      'division by zero',
      3,
    ],
  ])('describe %j', async (source, type, message, line) => {
    expect((await run(source)).ending).toMatchObject({
      error: { type, message, place: line && { line } },
    });
  });
});

describe('a program of several files', () => {
  const files = {
    'game.py': 'import tools.art\nprint("a")\ntools.art.draw(input())',
    'tools/art.py': 'def draw(name):\n    print(open(name).read())\n    while True: pass',
    'art.txt': 'b',
  };
  const play = (line: string, more = {}) =>
    run('', { program: { entry: 'game.py', files }, lines: [line], stepBudget: 50, ...more });

  test('has places in its output, its limits and its trace', async () => {
    expect(await play('art.txt', { trace: true })).toMatchObject({
      events: [
        { text: 'a\n', place: { file: 'game.py', line: 2 } },
        { kind: 'input', place: { file: 'game.py', line: 3 } },
        { text: 'b\n', place: { file: 'tools/art.py', line: 2 } },
      ],
      ending: { limit: 'steps', place: { file: 'tools/art.py', line: 3 } },
      trace: {
        steps: expect.arrayContaining([
          expect.objectContaining({ place: { file: 'tools/art.py', line: 2 } }),
        ]),
      },
    });
  });

  test('quotes the text on trial in an error, and forgets it afterwards', async () => {
    const trial = { 'tools/art.py': 'def draw(name):\n    1 / 0' };
    expect((await play('absent', { trial })).ending).toMatchObject({
      error: { place: { file: 'tools/art.py', line: 2 }, lineText: '    1 / 0' },
    });
    expect((await play('absent')).ending).toMatchObject({ error: { type: 'FileNotFoundError' } });
  });
});

describe('calls', () => {
  const call = (name: string, ...args: (string | number)[]) => callOf(name, ...args);

  test('skip the main block and describe each value', async () => {
    const source = `
def pair(word): return word, {word[0]}, None, float('nan'), {1: 2}
def ask(): return input('?')
if __name__ == '__main__': print('main')`;
    const calls = [call('pair', 'ab'), call('ask'), { ...call('ask'), lines: ['y'] }, call('gone')];
    const result = await run(source, { calls });
    expect(result.events).toEqual([]);
    expect(result.calls).toMatchObject([
      {
        value: {
          type: 'tuple',
          repr: "('ab', {'a'}, None, nan, {1: 2})",
          json: ['ab', ['a'], null, null, { 1: 2 }],
        },
      },
      { ending: { kind: 'waiting' }, value: null },
      { ending: { kind: 'finished' }, value: { json: 'y' } },
      { ending: { error: { type: 'NameError', place: null } } },
    ]);
  });

  test.each(['input()', 'exit()', '1 / 0'])('use what was defined before %s', async (line) => {
    const { calls } = await run(`def one(): return 1\n${line}`, { calls: [call('one')] });
    expect(calls[0]!.value?.json).toBe(1);
  });

  test('describe a list that contains itself', async () => {
    const source = 'def f():\n    x = []\n    x.append(x)\n    return x';
    const { calls } = await run(source, { calls: [call('f')] });
    expect(calls[0]!.value?.repr).toBe('[[[[[[...]]]]]]');
  });

  test('each have their own budget, and stop the batch at a runaway', async () => {
    const source = 'def count(n):\n    for _ in range(n): pass';
    const calls = [30, 30, 500, 1].map((n) => call('count', n));
    const results = await python.run([request(source, { calls, stepBudget: 100 }), request('')]);
    const endings = [...results[0]!.calls, results[1]!].map(({ ending }) => ending.kind);
    expect(endings).toEqual(['finished', 'finished', 'runaway', 'stopped', 'stopped']);
  });
});

describe('a trace', () => {
  test('shows the variables and the output before each line', async () => {
    const source = 'def show(x):\n    print(x)\nword = "ab"\nshow(word)\nshow(1)';
    const { trace, events } = await run(source, { trace: true });
    expect(trace!.steps.map((step) => [step.place.line, step.eventCount])).toEqual([
      [1, 0],
      [3, 0],
      [4, 0],
      [2, 0],
      [5, 1],
      [2, 1],
    ]);
    expect(trace!.steps[3]).toMatchObject({
      functionName: 'show',
      locals: [{ name: 'x', repr: "'ab'" }],
      globals: [{ name: 'word', repr: "'ab'" }],
    });
    expect(events).toHaveLength(2);
  });

  test("never runs the student's __repr__, and shortens long values", async () => {
    const source = `
class Game:
    def __repr__(self): print('called')
game = Game()
game.left = 6
words = ['a'] * 9999
pass`;
    const result = await run(source, { trace: true });
    const [game, words] = result.trace!.steps.at(-1)!.globals;
    expect(game!.repr).toBe('Game(left=6)');
    expect(words!.repr).toMatch(/^\['a', .{151}\.\.\.$/);
    expect(printed(result)).toBe('');
  });

  test('is cut short without cutting the run short', async () => {
    const result = await run('for n in range(4000):\n    pass\nprint(n)', { trace: true });
    expect(result.trace).toMatchObject({ isCutShort: true, steps: { length: 3000 } });
    expect(printed(result)).toBe('3999\n');
  });
});

test('a watched function reports the variables that its last line left', async () => {
  const watch = { functions: ['pick'], locals: true };
  const { returns } = await run('def pick():\n    word = "kiwi"\npick()', { watch });
  expect(returns).toMatchObject([{ locals: { word: { json: 'kiwi' } } }]);
});
