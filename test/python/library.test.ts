import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { PYODIDE_FOLDER } from '../../src/python/build/build-stock.ts';
import { output, printed, python, request } from './shared-python.ts';

describe('the standard library', () => {
  test('has what beginners import, and what a traceback needs, in the first download', async () => {
    const source = `
import csv, dataclasses, datetime, json, os, pathlib, random, string, subprocess, time, typing
import colorama, matplotlib.pyplot, traceback
try: strnig
except NameError: traceback.format_exc()
print(os.path.exists('/lib/rest.zip'))`;
    python.stop();
    expect(await output(source)).toBe('False\n');
  });

  test('loads the rest in mid-batch, without repeating any output', async () => {
    const late =
      'print(1)\ntry:\n    import fractions\nexcept: pass\nprint(fractions.Fraction(2, 4))';
    python.stop();
    const results = await python.run([request('print(0)'), request(late)]);
    expect(results.map(printed)).toEqual(['0\n', '1\n1/2\n']);
  });

  test('finds the rest of a package that is partly in the core', async () => {
    const source =
      'import importlib.resources, sysconfig\nsysconfig.get_config_vars()\nprint("é".encode("cp850"))';
    expect(await output(source)).toBe("b'\\x82'\n");
  });

  test('has the East Asian codecs, whose tables come with the rest, for every program', async () => {
    const encodings = ['gbk', 'big5', 'shift_jis', 'euc-kr'];
    const source = `for name in ${JSON.stringify(encodings)}:
    data = '文字'.encode(name)
    print(data.hex(), data.decode(name))`;
    const expected = 'cec4d7d6 文字\na4e5a672 文字\n95b68e9a 文字\nd9feedae 文字\n';
    for (const each of [source, source, `${source}\n`]) expect(await output(each)).toBe(expected);
  });

  test("can find every one of stock Pyodide's modules", async () => {
    const stock = unzipSync(readFileSync(join(PYODIDE_FOLDER, 'python_stdlib.zip')));
    const paths = Object.keys(stock).filter((path) => path.endsWith('.py'));
    const source = `
import fractions, zipfile, _rest_of_library
core = zipfile.ZipFile('/lib/python314.zip').namelist()
rest = {name.replace('.', '/') for name in _rest_of_library.MODULES.split()}
missing = [path for path in input().split() if path + 'c' not in core]
print([path for path in missing if path[:-3].removesuffix('/__init__') not in rest])`;
    expect(paths.length).toBeGreaterThan(400);
    expect(await output(source, { lines: [paths.join(' ')] })).toBe('[]\n');
  });
});
