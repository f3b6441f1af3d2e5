import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import { PYODIDE_FOLDER } from '../../src/python/node/assets.ts';
import { folderWith } from '../temporary-folder.ts';
import { RUNAWAYS } from './runaways.ts';
import { printed, request, sharedPython } from './shared-python.ts';

const { python, run, output } = sharedPython();

describe('runaways', () => {
  test.each(RUNAWAYS)(
    '%s ends, keeps its output, and the next run works',
    async (_, source, ending) => {
      const result = await run(source);
      expect(result.ending).toMatchObject(ending);
      expect(printed(result)).toMatch(/^start\n/);
      expect(await output('print(1)')).toBe('1\n');
    },
  );

  test.each([
    ['small objects', 'x = []\nwhile True: x.append([[n] for n in [0]] * 500)'],
    ['a file', 'file = open("log", "w")\nwhile True: file.write("x" * 10**6)'],
  ])('filling memory with %s is stopped', async (_, source) => {
    expect((await run(source)).ending).toMatchObject({ kind: 'runaway', limit: 'memory' });
  });

  test('a flood is cut down, but a long list is not', async () => {
    expect(printed(await run('while True: print("x" * 1000)'))).toHaveLength(10_000);
    expect(await output('for n in range(40_000): print("word")')).toHaveLength(200_000);
  });

  test('a batch goes on after an error and stops at a runaway', async () => {
    const sources = ['1 / 0', 'input()', 'while True: pass', 'print(1)'];
    const results = await python.run(sources.map((source) => request(source)));
    const endings = results.map(({ ending }) => ending.kind);
    expect(endings).toEqual(['error', 'waiting', 'runaway', 'stopped']);
  });

  test('a crash is reported, and the next run works', async () => {
    expect((await run('import os; os.abort()')).ending.kind).toBe('crashed');
    expect(await output('print(1)')).toBe('1\n');
  });
});

describe('a clean state', () => {
  const witness = `
import os, random, string, sys
print(len('ab'), random.Random(1).choice('abc'), string.digits, sys.getrecursionlimit())
print(os.listdir(), os.listdir('/lib'), open('words.txt').read(), os.environ.get('X'))
print(os.write(1, b'x'), input())`;
  const given = { files: { 'words.txt': 'kiwi' }, lines: ['a'] };

  test.each([
    'import builtins; builtins.print = builtins.len = builtins.input = None',
    'import random; random.Random.choice = lambda *_: "z"',
    'import string, sys; string.digits = ""; sys.modules["random"] = None; sys.stdout = None',
    'import os, sys; sys.setrecursionlimit(70); os.environ["X"] = "1"; os.chdir("/")',
    'import os; open("words.txt", "w"); os.mkdir("a"); open("a/b", "w"); os.chmod("a", 0)',
    'open("/lib/extra", "w").write("x")',
    'import os; os.close(1)',
  ])('follows %s', async (vandal) => {
    const batch = [witness, vandal, witness].map((source) => request(source, given));
    const [before, during, after] = await python.run(batch);
    expect(during!.ending).toEqual({ kind: 'finished' });
    expect(before!.ending).toEqual({ kind: 'finished' });
    expect(after).toEqual(before);
  });

  test('needs no new process after an ordinary program', async () => {
    await run('');
    const onSpawn = vi.fn();
    subscribe('child_process', onSpawn);
    const source =
      'import os, time\nos.system("cls")\ntime.sleep(1)\nopen("a", "w")\nprnt(time.ctime())';
    await python.run([request(source), request('input()'), request('')]);
    unsubscribe('child_process', onSpawn);
    expect(onSpawn).not.toHaveBeenCalled();
  });

  test('follows a run of the same program', async () => {
    const counter = request('import os\nos.runs = getattr(os, "runs", 0) + 1\nprint(os.runs)');
    expect((await python.run([counter, counter])).map(printed)).toEqual(['1\n', '1\n']);
  });

  test('follows a program that changes JavaScript', async () => {
    const source = 'import js\nprint(hasattr(js, "mark"))\njs.mark = 1';
    const results = await python.run([request(source), request(source)]);
    expect(results.map(printed)).toEqual(['False\n', 'False\n']);
  });
});

describe('the standard library', () => {
  test('loads the rest in mid-batch, without repeating any output', async () => {
    python.stop();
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

describe("the user's computer", () => {
  test('is out of reach of open and os.system', async () => {
    const folder = folderWith({ 'secret.txt': 'secret' });
    const source =
      'import os\nfolder = input()\nos.system(f"echo x > {folder}/secret.txt")\nopen(f"{folder}/secret.txt")';
    const { ending } = await run(source, { lines: [folder] });
    expect(ending).toMatchObject({ error: { type: 'FileNotFoundError' } });
    expect(readFileSync(join(folder, 'secret.txt'), 'utf8')).toBe('secret');
  });

  test("is out of reach of Pyodide's own mounting", async () => {
    const source = 'import pyodide_js\npyodide_js.mountNodeFS("/mnt", input())';
    const { ending } = await run(source, { lines: [folderWith({ 'secret.txt': 'secret' })] });
    expect(ending).toMatchObject({ error: { message: expect.stringContaining('not exist') } });
  });

  test.each([
    ['import subprocess; subprocess.run(["echo"])', 'OSError'],
    ['import socket; socket.socket()', 'PermissionError'],
    ['from js import process', 'ImportError'],
  ])('refuses %s', async (source, type) => {
    expect((await run(source)).ending).toMatchObject({ error: { type } });
  });
});
