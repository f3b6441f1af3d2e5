import { expect, test } from 'vitest';
import { hangman } from '../../src/assignments/hangman/hangman.ts';
import { checkProgram } from '../../src/checker/check-program.ts';
import { codeOfNotebook } from '../../src/marking/notebook.ts';
import { describePlace } from '../../src/python/place.ts';
import { programOf } from '../../src/python/program.ts';
import { panelsIn } from '../../src/python/transcript.ts';
import { context } from '../checker/support.ts';
import { reported } from './habits.ts';
import { printed, run } from './shared-python.ts';

/** A cell in brackets was never run. */
type Cell = string | [string];

async function play(sources: Cell[], lines: string[] = []) {
  const cells = sources.map((source, index) => ({
    cell_type: 'code',
    source,
    execution_count: Array.isArray(source) ? null : index + 1,
  }));
  const program = programOf('game.ipynb', codeOfNotebook(JSON.stringify({ cells }))!);
  const result = await run('', { program, lines });
  const { ending } = result;
  const end =
    ending.kind === 'error'
      ? `${ending.error.type} in ${describePlace(program, ending.error.place!)}`
      : ending.kind;
  return { ...result, program, end, text: printed(result) };
}

test.each<[string, Cell[], string]>([
  ['a bare magic', ['pip install x', 'ls -l', '\ncd ..\n', 'print(1)'], '1\n'],
  [
    'a variable with the name of a magic',
    ['run = 1', 'run and print(2)', 'ls = 3', 'print(ls)'],
    '2\n3\n',
  ],
  ['a magic that times a statement', ['%time print(1)', 'time print(2)'], '1\n2\n'],
  ['an indented cell', ['\n  if True:\n      print(1)\nprint(2)'], '1\n2\n'],
  ['a drawing after a magic', ["%cd it's\nprint(f'''\n!{1}\n%''')\n!ls"], '\n!1\n%\n'],
  [
    'a written file',
    [
      '%%writefile w.txt\nice cream\n\n# a',
      '%%writefile -a w.txt\nb',
      'print(open("w.txt").read())',
    ],
    'ice cream\n\n# a\nb\n\n',
  ],
  ['a written program, which does not run', ['%%writefile g.py\nprint(1'], ''],
  ['a written module', ['%%writefile g.py\ndef f(): print(1)', 'import g\ng.f()'], '1\n'],
  [
    'a written program that is started',
    ['%%writefile g.py\nprint(1)', '!python g.py', '%run g.py'],
    '1\n1\n',
  ],
  ['a magic that was commented out', ['# %%writefile g.py\nprint(1)'], '1\n'],
  ['display with no import', ['display([1], "a")'], "[1]\n'a'\n"],
  [
    'HTML',
    [
      'from IPython.display import HTML, Markdown',
      'display(HTML("<style>b{}</style><h1>A &amp; B</h1><b>_ _</b> x"))',
      'Markdown("last")',
    ],
    'A & B\n_ _ x\nlast\n',
  ],
])('a notebook runs with %s', async (_, cells, text) => {
  expect(await play(cells)).toMatchObject({ end: 'finished', text });
});

test('a figure is shown and closed after its cell', async () => {
  const { events } = await play([
    'import matplotlib.pyplot as plt\nplt.bar(1, 2)',
    'plt.bar(3, 4)',
  ]);
  expect(panelsIn(events).map(({ series }) => series.length)).toEqual([1, 1]);
});

test.each<[string, Cell[], string]>([
  ['harms nothing if it never ran', [['def ('], 'input()', ['prnt(1)']], 'finished'],
  ['counts if it ran', ['input()', 'a = 1\ndef ('], 'SyntaxError in cell 2, line 2'],
  ['counts if no cell shows a run', [['input()'], ['def (']], 'SyntaxError in cell 2, line 1'],
  ['counts if it is the game', ['a = 1', ['input(']], 'SyntaxError in cell 2, line 1'],
  ['counts once it has asked', ['a = 1', ['input()\nprnt()']], 'NameError in cell 2, line 2'],
  [
    'is named when it was written to a file',
    ['%%writefile g.py\n\nprnt()', 'import g'],
    'NameError in cell 1, line 3',
  ],
])('a broken cell %s', async (_, cells, end) => {
  expect((await play(cells, ['a'])).end).toBe(end);
});

test('a whole game passes among such cells', async () => {
  const game = reported('replit-clear').replace(/^/gm, ' ');
  const { program } = await play(['pip install replit', ['to do: tidy up'], game]);
  const { verdict } = await checkProgram(hangman, program, { ...context, playOnly: true });
  expect(verdict).toBe('pass');
});
