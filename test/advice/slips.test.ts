import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findSlips } from '../../src/advice/slips/find-slips.ts';
import { describeSlip, type SlipKind } from '../../src/advice/slips/slip.ts';
import { startingFile } from '../../src/course/starting-file.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';
import { FOLDERS, lessonFile } from '../lesson-files.ts';

const found = (source: string, needed?: string[]) =>
  findSlips(source, needed).map(({ kind, line }) => `${kind} ${line}`);

const SLIPS: [kind: SlipKind, line: number, source: string, cured?: string][] = [
  ['syntax', 2, 'x = 1\nprint(x 2)'],
  ['syntax', 3, 'if 1:\n    pass\nels:\n    pass'],
  ['character', 1, 'x = 2 – 1'],
  ['curly-quote', 1, 'print(“hi”)'],
  ['open-quote', 1, "print('hi)\nprint('ho')"],
  ['open-quote', 2, 'def f():\n    """One.""\n    return 1\ndef g():\n    """Two."""'],
  ['open-bracket', 1, "print(len('a')\nprint('b')"],
  ['stray-bracket', 1, "print('a'))"],
  ['no-colon', 1, 'if 1  # why\n    pass', 'if 1:  # why'],
  ['stores-in-test', 2, 'x = 1\nif x = 1:\n    pass', 'if x == 1:'],
  ['else-if', 3, 'if 1:\n    pass\nelse if 2:\n    pass', 'elif 2:'],
  ['else-with-test', 3, 'if 1:\n    pass\nelse 2 > 1:\n    pass', 'elif 2 > 1:'],
  ['old-print', 1, "print 'hi'", "print('hi')"],
  ['indent', 4, 'if 1:\n    a = 1\nelse:\n   a = 2\n    b = 3', '    a = 2'],
  ['indent', 3, 'def f():\n    a = 1\n   if a:\n        a = 2\n    return a', '    if a:'],
  ['indent', 3, 'for a in []:\n    print(1)\nprint(2)\n    # Then\n    pass', '    print(2)'],
  ['indent', 3, 'if 1:\n    a = 1\n  else:\n    a = 2', 'else:'],
  ['tabs', 3, 'if 1:\n    a = 1\n\tb = 2\n    c = 3', '    b = 2'],
  ['not-indented', 2, 'if 1:\nprint(1)', '    print(1)'],
  ['empty-block', 1, 'if 1:\n    # later\nelse:\n    pass'],
  ['stray-branch', 2, 'a = 1\nelse:\n    pass'],
  ['outside', 2, 'if 1:\n    break'],
  ['outside', 1, 'return 1'],
  ['undefined', 1, "print(f'{score}')\nprint(score)"],
  ['undefined', 1, 'display(1)'],
  ['misspelt', 2, 'letters = []\nprint(leters)', 'print(letters)'],
  ['misspelt', 1, 'done = true', 'done = True'],
  ['local', 3, 'def f():\n    word = 1\nprint(word)'],
  ['elsewhere', 4, 'class A:\n    size = 1\n    def f(self):\n        return size'],
  ['elsewhere', 2, "a = [c for c in 'ab']\nprint(c)"],
  ['not-imported', 1, 'print(random.random())'],
  ['python-2', 1, 'for i in xrange(3):\n    pass', 'for i in range(3):'],
  ['no-start', 2, 'def f():\n    total += 1'],
  ['no-global', 3, 'lives = 6\ndef f():\n    lives = lives - 1'],
  ['after-loop', 4, 'def f(a):\n    for b in a:\n        print(b)\n    return b'],
  ['one-turn', 4, 'def f(a):\n    for b in a:\n        print(b)\n        return a', '    return a'],
  ['one-turn', 6, 'def f(a):\n for b in a:\n  if b:\n   return 1\n  else:\n   return 2'],
  ['unreachable', 3, 'def f():\n    return 1\n    return 2'],
  ['unreachable', 3, "while True:\n    input()\nprint('Bye')"],
  ['out-of-if', 4, 'while 1:\n  if input():\n    print(1)\n  continue\n  print(2)', '    continue'],
  ['just-added', 4, 'a = []\nb = input()\na.append(b)\nif b in a:\n    print(1)'],
  ['emptied', 2, "for b in 'xy':\n    a = []\n    a.append(b)\nprint(a)"],
  ['no-quotes', 1, 'print(Not in the word)', "print('Not in the word')"],
  ['no-quotes', 1, 'print(Wrong)', "print('Wrong')"],
  ['syntax', 2, 'a = b = 1\nprint(a b)'],
  [
    'misspelt',
    5,
    'words = []\ndef f():\n    word = 1\ndef g():\n    print(word)',
    '    print(words)',
  ],
  ['no-return', 1, 'def f():\n    a = 1\nb = f()'],
  ['prints', 2, 'def f(out):\n    print(out)\nb = f(1)', '    return out'],
  ['none-used', 2, 'a = []\na = a.append(1)', 'a.append(1)'],
  ['dropped', 2, 'a = input()\na.lower()', 'a = a.lower()'],
  ['dropped', 3, 'def f(a):\n    return a + 1\nf(1)'],
  ['compares', 2, 'a = 1\na == 2', 'a = 2'],
  ['not-called', 1, 'a = input().lower', 'a = input().lower()'],
  ['not-stored', 2, 'a = 1\na - 1'],
  ['too-deep', 4, 'while a := 1:\n  if a:\n    continue\n    if a > 1:\n      break'],
  ['square-call', 2, 'a = []\na.append[1]', 'a.append(1)'],
  ['not-called', 3, 'def main():\n    print(1)\nmain', 'main()'],
  ['plus-item', 3, 'a = []\nb = input()\nif b not in a: a = a + b', 'if b not in a: a = a + [b]'],
  ['plus-item', 2, 'a = ()\na += (1)', 'a += (1,)'],
  ['loop-over-number', 1, "for i in len('ab'):\n    pass", "for i in range(len('ab')):"],
];

const SOUND = [
  "for b in 'xy':\n    a = ''\n    a += b\n    print(a)",
  'a = []\nb = input()\na.append(b)\nb = input()\nif b in a:\n    print(1)',
  'from math import *\nprint(pi)',
  'import os.path as p, sys\nfrom os import (sep as s,\n  name)\nprint(p, sys, s, name)',
  'def f():\n    global a\n    a = 1\ndef g():\n    global a\n    a += 1\nprint(a)',
  'def f():\n    a = 0\n    def g():\n        nonlocal a\n        a += 1\n    return g',
  "print([b for a in 'x' if (b := a)], b, sum(c for c, *_ in ['ab']), end='')",
  'match 1:\n    case [a, *b] | {"k": a, **b}: print(a, b)\n    case int(real=c) as d: print(c, d)',
  'match 1, 2:\n    case []: pass\n    case str(): pass',
  'class A:\n    size = 1\n    def f(self, n=size):\n        return n, __class__',
  'try:\n    int(input())\nexcept (ValueError, EOFError) as error:\n    print(error)',
  'try:\n    input = raw_input\nexcept NameError:\n    pass',
  `a = 1\nprint(f"{"#" * a:>{a}} {{b}}", t'{a}', 1., 0XF)`,
  "def f():\n    yield\nwith open('a') as (b, c):\n    print(lambda d, /: d, b)",
  "print(f'{1.:.1f}', fr'\\{{', '\\\\{')",
  'def f[T](a: T) -> Later:\n    return a',
  '# %% cell 1\na = 1\ndisplay(a)\na + 1',
  'a = 1 + \\\n  2\nb = [\n1,\n      2]\nif a: print(b)\nelse: print(a)\n   ',
  "a = []\nfor b in 'xy':\n    if b not in a:\n        a += b",
  'a = []\nadd = a.append\nadd(1)\nprint(sorted(a, key=str.lower))',
  'import numpy as np\na = np.append([], 1)',
  'class A:\n    def sort(self):\n        return 1\na = A().sort()',
  "while True:\n    if input() == '':\n        continue\n    break",
  'for turn in range(3):\n    if input():\n        break\nprint(turn)',
  'def f():\n    print(1)\n    return 1\nf()',
];

describe('slips found by reading', () => {
  it.each(SLIPS)('finds %s at line %i of %j', (kind, line, source, cured) => {
    expect(found(source)).toEqual([`${kind} ${line}`]);
    const [slip] = findSlips(source);
    expect(describeSlip(slip!)).not.toContain('``');
    if (cured)
      expect(slip!.cure).toEqual({ line, removed: [source.split('\n')[line - 1]], added: [cured] });
  });

  it.each(SOUND)('finds none in %j', (source) => expect(found(source)).toEqual([]));

  it('marks the name and says it, however the file was saved', () => {
    const slips = findSlips('\uFEFFletters = 1 + \\\r\n  2\r\nprint(leters)\r\n');
    expect(slips).toMatchObject([{ line: 3, from: 6, to: 12 }]);
    expect(describeSlip(slips[0]!)).toBe('`leters` has no value here. Did you mean `letters`?');
  });

  it('finds every syntax error, and the slips of the functions that have none', () => {
    const source = 'def f(a)\n    print(a\n    return a b\ndef g():\n    return f(c)';
    expect(found(source)).toEqual(['no-colon 1', 'open-bracket 2', 'syntax 3', 'undefined 5']);
  });

  it('calls a function a stub only when its result is wanted', () => {
    const source = 'def f():\n    """Later."""\n    pass\na = f()';
    expect(found(source)).toEqual([]);
    expect(found(source, ['f'])).toEqual(['stub 1']);
  });

  it('finds none in any lesson’s starting file or solution', () => {
    for (const lesson of FOLDERS) {
      expect(found(startingFile(lesson, FOLDERS, DEFAULT_SETTINGS).source), lesson.slug).toEqual(
        [],
      );
    }
    for (const { slug } of FOLDERS.slice(1))
      expect(found(lessonFile(slug, 'solution')), slug).toEqual([]);
  });

  it('keeps every mark and cure on its line, whatever is cut from a program', async () => {
    const whole = lessonFile('end-game', 'solution');
    await fc.assert(
      fc.property(fc.nat(whole.length), fc.nat(40), (start, length) => {
        const source = whole.slice(0, start) + whole.slice(start + length);
        const lines = source.split('\n');
        for (const { line, from, to, cure } of findSlips(source)) {
          expect(lines[line - 1]!.slice(from, to)).toHaveLength(to - from);
          if (cure)
            expect(lines.slice(cure.line - 1).slice(0, cure.removed.length)).toEqual(cure.removed);
        }
      }),
    );
  });
});
