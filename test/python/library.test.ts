import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { PYODIDE_FOLDER } from '../../src/python/build/build-python.ts';
import { printed, request, sharedPython } from './shared-python.ts';

const { python, output } = sharedPython();

describe('the standard library', () => {
  test('loads the rest in mid-batch, without repeating any output', async () => {
    const late =
      'print(1)\ntry:\n    import fractions\nexcept: pass\nprint(fractions.Fraction(2, 4))';
    const results = await python.run([request('print(0)'), request(late)]);
    expect(results.map(printed)).toEqual(['0\n', '1\n1/2\n']);
  });

  test('finds the rest of a package that is partly in the core', async () => {
    const source =
      'import importlib.resources, sysconfig\nsysconfig.get_config_vars()\nprint("é".encode("cp850"))';
    expect(await output(source)).toBe("b'\\x82'\n");
  });

  test("holds every one of stock Pyodide's modules", async () => {
    const stock = unzipSync(readFileSync(join(PYODIDE_FOLDER, 'python_stdlib.zip')));
    const paths = Object.keys(stock).filter((path) => path.endsWith('.py'));
    const source = `
from zipfile import ZipFile
import fractions
core, rest = (set(ZipFile(f'/lib/{name}.zip').namelist()) for name in ['python314', 'rest'])
print([path for path in input().split() if path not in rest and path + 'c' not in core])`;
    expect(paths.length).toBeGreaterThan(400);
    expect(await output(source, { lines: [paths.join(' ')] })).toBe('[]\n');
  });
});
