type Runaway = [name: string, source: string, ending: Record<string, unknown>];

const runaway = (limit: string, line: number | null) => ({
  kind: 'runaway',
  limit,
  place: line && { file: 'hangman.py', line },
});
const tooDeep = { kind: 'error', error: { type: 'RecursionError' } };

const PROGRAMS: Runaway[] = [
  ['an endless loop', 'while True: pass', runaway('steps', 2)],
  [
    'an endless loop that catches everything',
    'while True:\n    try:\n        while True: pass\n    except BaseException:\n        continue',
    { kind: 'runaway', limit: 'steps' },
  ],
  ['a print flood', 'while True:\n    print("Guess again")', runaway('output', 3)],
  ['deep recursion', 'def f():\n    f()\nf()', tooDeep],
  [
    'deep recursion through __str__',
    'class A:\n    def __str__(self):\n        return f"{self}"\nprint(A())',
    tooDeep,
  ],
  ['a string doubled in a loop', 's = "a"\nwhile True:\n    s += s', runaway('memory', 4)],
  [
    'a bare except round input()',
    'while True:\n    try:\n        input()\n    except:\n        print("no")',
    { kind: 'waiting' },
  ],
  ['one endless calculation', 'sum(range(10**11))', runaway('time', null)],
];

/** Programs that print "start" and then would never end, and how each is ended. */
export const RUNAWAYS = PROGRAMS.map(([name, source, ending]): Runaway => [
  name,
  `print("start")\n${source}`,
  ending,
]);
