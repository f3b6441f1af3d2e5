import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { programOf } from '../../src/python/program.ts';
import { splitLines } from '../../src/syntax/lines.ts';
import { parse, readLines } from '../../src/syntax/parse.ts';
import { within, type Node } from '../../src/syntax/tree.ts';
import { lessonFile } from '../lesson-files.ts';
import { python } from '../python/shared-python.ts';

const errorsIn = (source: string) =>
  [...readLines(splitLines(source), source).errors.values()].map(({ text }) => text);

const textsOf = (source: string, kind: string) =>
  parse(source).flatMap((node) => (node.kind === kind ? [node.text] : []));

/** The code with brackets around every node that has several parts. */
const shapeOf = ({ text, children }: Node): string =>
  children.length > 1
    ? `‹${children.map(shapeOf).join(' ')}›`
    : children[0]
      ? shapeOf(children[0])
      : text;

const COMPILER = `
def compiles(source):
    try:
        compile(source, 'file', 'exec')
    except SyntaxError:
        return False
    return True
`;

async function compiles(sources: string[]): Promise<boolean[]> {
  const calls = [{ code: '[compiles(each) for each in sources]', values: { sources } }];
  const program = programOf('compiler.py', COMPILER);
  const [result] = await python.run([{ program, lines: [], seed: 0, calls }]);
  return result!.calls[0]!.value!.json as boolean[];
}

const RARE = [
  'async def f[T: int, *U, **V = [str]](a, /, b: T = 1, *c: *U, d, **e) -> None:\n    async with a as (b, c.d), e: await f(g async for g in h if g if not g)',
  'def f():\n    x = yield\n    yield from x\n    yield *x, 1\n    return *x,',
  '@a.b(1)\n@(c := d)\nclass A[T](B, metaclass=C): x: int; y: int = 1;',
  'type A[T] = list[T]\ntype = match = case = 1\nmatch(type)\nmatch[case]: int = 2',
  'match a, *b:\n    case 1 | -2j | "x" as c if c: pass\n    case {"k": [d, *_], **e}, F.g, H(i=(j as k)): pass',
  'try: pass\nexcept* (A, B) as c: raise D from c\nelse: pass\nfinally: del a[0], b.c',
  'try: pass\nexcept A, B: assert a, "b"',
  'with (a as b, c as d,): pass',
  'from . import a\nfrom ...b.c import (d as e, f,)\nfrom g import *\nimport h.i as j, k',
  'a = b[1:2, ::3, ..., *c][d := 1] @ {**e, 1: 2} if f is not g not in h else lambda *, i=1: ~-i ** -2',
  'a //= 0xF_F + 0o7 + 0B1 + 1. + .5e-3j + 1_0E5; a >>= 1if a else 2',
  'for *a, (b, c) in *d, e: pass\nelse: pass',
  String.raw`print(f"{a!r:>{b}.{c}} {{d}} {e = } {f:=5} {"{"} {g["h"]} \N{BULLET}", rb'\'', Rf'\{a}', t'{a}' t"")`,
  'print(f"You have {\n    a} left", f"""{"""b"""}\n{(lambda: 1)()} {c != d}""")',
  'größe = 名前 = a\u0301 = 1 \\\r\n  + 2\r\n\f\r\nprint(größe)  # “why”',
];

describe('the parser', () => {
  it('reads rare Python that the real one accepts', async () => {
    expect(await compiles(RARE)).toEqual(RARE.map(() => true));
    expect(RARE.flatMap(errorsIn)).toEqual([]);
  });

  it('rejects no changed program that the real Python accepts, and nearly all that it rejects', async () => {
    const programs = [
      ...RARE,
      lessonFile('end-game', 'solution').replaceAll(/"""[^]*?"""|#.*/g, '0'),
    ];
    const typed = [...'()[]{}:,="\'.*-!\\#1f', '', ' not ', ' in ', ' if ', ' as ', ' lambda '];
    const changes = fc.tuple(
      fc.constantFrom(...programs),
      fc.nat(),
      fc.nat(2),
      fc.constantFrom(...typed),
    );
    const sources = (await fc.sample(changes, { numRuns: 1500, seed: 1 })).map(
      ([source, place, cut, text]) => {
        const at = place % source.length;
        return source.slice(0, at) + text + source.slice(at + cut);
      },
    );
    const verdicts = await compiles(sources);
    const rejected = sources.filter((source) => errorsIn(source).length > 0);
    expect(rejected.filter((source) => verdicts[sources.indexOf(source)])).toEqual([]);
    expect(rejected.length / verdicts.filter((isValid) => !isValid).length).toBeGreaterThan(0.85);
  });

  it.each([
    ['a or b and not c == d', '‹a or ‹b and ‹not ‹c == d››››'],
    ['a - b - c * -d ** e ** f', '‹‹a - b› - ‹c * ‹- ‹d ** ‹e ** f›››››'],
    ['a not in b.c(d)[0]', '‹a not in ‹‹‹b . c› ‹( d )›› ‹[ 0 ]›››'],
    ['a if b else c if d else e', '‹a if b else ‹c if d else e››'],
    ['if a:\n  if b: c\nelse:\n\td', '‹if a ‹: ‹if b ‹: c››› else ‹: d››'],
  ])('groups %j as Python does', (source, shape) => expect(shapeOf(parse(source)[0]!)).toBe(shape));

  it.each([
    ['print(a b)', 'b'],
    ['a = 1 +', '+'],
    ['print(f"{a b}")', 'b'],
    ['print(f"{a")', 'f"{a"'],
    ['for a range(3):', 'range'],
    ['class = 1', '='],
  ])('finds the error in %j at %j', (source, near) => expect(errorsIn(source)).toEqual([near]));

  it('finds the functions, imports and strings of a file that Python rejects', () => {
    const source = 'def f(a)\n    print("one"\n    return “\n  import b\ndef g():\nprint "two"';
    expect(textsOf(source, 'FunctionDefinition').map((text) => text[4])).toEqual(['f', 'g']);
    expect(textsOf(source, 'ImportStatement')).toEqual(['import b']);
    expect(textsOf(source, 'String')).toEqual(['"one"', '"two"']);
  });

  it('gives each node its line, inside strings and brackets too', () => {
    const names = parse('a = [\n  b]\n\n# c\nf"""\n{d}"""', 'main.py').filter(
      ({ kind }) => kind === 'VariableName',
    );
    expect(names.map(({ place }) => place)).toEqual(
      [1, 2, 6].map((line) => ({ file: 'main.py', line })),
    );
  });

  it.each(['(', 'a+', '-', 'a()', 'lambda:', 'a if b else ', 'f"{', 'f"{a"\n'])(
    'does not overflow the stack on %j repeated',
    (piece) => {
      const nodes = parse(piece.repeat(10_000));
      expect(within(nodes[0]!)).toHaveLength(nodes.length);
    },
  );
});
