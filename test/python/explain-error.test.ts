import { expect, test } from 'vitest';
import { explainEnding } from '../../src/python/explain-error.ts';
import { programOf } from '../../src/python/program.ts';
import type { Ending } from '../../src/python/protocol.ts';
import { python } from './shared-python.ts';

test.each([
  ['if 1 > 0\n    pass', 'ends with a colon'],
  ['if 1 > 0:\npass', 'must be indented'],
  ['a = 1\n  b = 2', 'does not fit'],
  ['if 1:\n        a = 1\n\tb = 2', 'mixes tabs'],
  ['if a = 1:\n    pass', 'write `==`'],
  ['if len(a) = 1:\n    pass', 'write `==`'],
  ['if a and b = 1:\n    pass', 'write `==`'],
  ['print(‘hi’)', 'curly quotes'],
  ['print("hi”)', 'curly quotes'],
  ["print('it’s)", 'curly quotes'],
  ['a = 1 – 2', 'cannot read'],
  ["print('hi)", 'never ends'],
  ['print((1)', 'The `(` on this line'],
  ['print(1))', 'no opening bracket'],
  ["print 'hi'", 'needs brackets'],
  ['break', '`break` works only inside a loop'],
  ['return 1', 'only inside a function'],
  ['def f():\n    print(a)\n    global a', 'Move `global a`'],
  ['a b', 'could not read'],
  ['a = 1\ndef f():\n    a -= 1\nf()', 'its own variable'],
  ['random.choice([1])', '`import random`'],
  ['guess = 1\nprint(gues)', 'no `gues`'],
  ["'left: ' + 3", '`str(...)`'],
  ['if a:\n    pass\nelse if b:\n    pass', 'one word'],
  ['if a:\n    pass\nelse a == 0:\n    pass', 'takes no test'],
  ['if a:\n    pass\n    else:\n        pass', 'finds no `if`'],
  ['import random\nrandom.choice[[1]]', 'round ones'],
  ["3 + ' left'", '`str(...)`'],
  ["'3' < 4", '`int(...)`'],
  ["'abc'[0] = 'x'", 'cannot be changed'],
  ['a, b = None', 'returns nothing'],
  ["len('a'.lower)", 'not called'],
  ['def f(a): pass\nf()', 'gives `f` a different number'],
  ["'a'.lowercase()", 'no `lowercase`'],
  ["a, b = 'abc'", 'number of names'],
  ["int('five')", 'not a whole number'],
  ['[].remove(1)', 'not there'],
  ['[][0]', 'does not exist'],
  ["{}['a']", 'no such key'],
  ['def f(): f()\nf()', 'calling itself'],
  ['import randm\nrandm.choice([1])', 'spelt `random`'],
  ['import randm', 'spelt `random`'],
  ['import Random\nrandom.choice([1])', 'spelt `random`'],
  ['import timer\ntimer.start()', 'no module `timer`'],
  ['import ujson\nujson.loads("1")', 'no module `ujson`'],
  ['import dateutil', 'no module `dateutil`'],
  ['from random_word import *', 'no module `random_word`'],
  ['import randomword as rw\nprint("at random.")\nrw.get_random_word()', 'no module `randomword`'],
  ['import strings\nprint(strings.WELCOME)', 'no module `strings`'],
  ['import randomm\nrandom.choice([1])', 'spelt `random`'],
  ['from replit import db', '`replit.db` works on a desktop'],
  ['import numpy as np\nnp.array([[1], [2]])', 'but not here'],
  ['import numpy as np\nnp.sum([1], axis=0)', '`numpy.sum(...)` works on a desktop'],
  ['import numpy as np\nnp.arange(3) > 1', 'but not here'],
  ['import ctypes\nctypes.windll.user32.MessageBoxW(0, "Won", "", 0)', '`MessageBoxW` works on'],
  ['try: 1 / 0\nexcept ZeroDivisionError, e: pass', 'Python 2'],
  ['e = 1\ntry: 1 / 0\nexcept (OSError, ZeroDivisionError), e:\n    pass', 'Python 2'],
  ['try: 1 / 0\nexcept OSError, ValuError: pass', 'no `ValuError`'],
  ['raw_input()', 'Python 2'],
  ['if a == "=" b:\n    pass', 'could not read'],
  ['if a == ":"\n    pass', 'ends with a colon'],
  ['import turtle', '`turtle` needs a desktop'],
  ['from tkinter import *', '`tkinter` needs a desktop'],
  ['import pygame', '`pygame` needs a desktop'],
  ['import threading\nthreading.Timer(1, print).start()', 'Threads need'],
  ["open('absent.txt')", 'no file'],
  ['1 / 0', 'stopped on an error'],
])('%j gets its sentence', async (source, words) => {
  const [result] = await python.run([
    { program: programOf('hangman.py', source), lines: [], seed: 1 },
  ]);
  expect(explainEnding(result!.ending)).toContain(words);
});

test.each<[Ending, string]>([
  [{ kind: 'runaway', limit: 'steps', place: null }, 'kept running'],
  [{ kind: 'runaway', limit: 'output', place: null }, 'printed too much'],
  [{ kind: 'runaway', limit: 'memory', place: null }, 'too much memory'],
  [{ kind: 'runaway', limit: 'time', place: null }, 'took too long'],
  [{ kind: 'crashed', reason: '' }, 'Python itself stopped'],
  [{ kind: 'stopped' }, 'You stopped'],
])('%j gets its message', (ending, words) => {
  expect(explainEnding(ending)).toContain(words);
});

test('a run that finished or is waiting needs no message', () => {
  expect(explainEnding({ kind: 'finished' })).toBeNull();
  expect(explainEnding({ kind: 'waiting' })).toBeNull();
});
