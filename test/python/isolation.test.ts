import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { folderWith } from '../temporary-folder.ts';
import { printed, python, request, run } from './shared-python.ts';

describe('a clean state', () => {
  // An earlier file may have loaded rest.zip, which a replaced interpreter would not list.
  beforeAll(() => python.stop());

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

  test.each([
    'import os; os.runs = getattr(os, "runs", 0) + 1; print(os.runs)',
    'import os; os.environ["N"] = os.environ.get("N", "") + "x"; print(os.environ["N"])',
    'import random, time; print(random.random(), random.gauss(0, 1), time.time())',
    'import sys; print(sys.stdin.read(1)); sys.stdout.close()',
    'import counted; counted.runs.append(1); print(counted.runs)',
    'log = open("../log", "a+"); log.write("x"); log.seek(0); print(log.read())',
    'import decimal; decimal.getcontext().prec -= 1; print(decimal.getcontext().prec)',
    'print("x")\nclass A:\n    def __del__(self): print("late")\nA.a = A()',
  ])('follows a run of the same program: %s', async (source) => {
    const program = { entry: 'a.py', files: { 'a.py': source, 'counted.py': 'runs = []' } };
    const again = request('', { program, lines: ['yes'] });
    const [first, ...later] = await python.run([again, again, again]);
    expect(first!.ending).toEqual({ kind: 'finished' });
    expect(later).toEqual([first, first]);
  });

  test('follows a program that changes what JavaScript holds', async () => {
    const source = 'import os\nprint(os.umask(0o123) == 0o123)';
    const results = await python.run([request(source), request(source)]);
    expect(results.map(printed)).toEqual(['False\n', 'False\n']);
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

  test.each([
    ['import subprocess; subprocess.run(["echo"])', 'OSError'],
    ['import socket; socket.socket()', 'PermissionError'],
    ['import js', 'ModuleNotFoundError'],
    ['import pyodide_js', 'ModuleNotFoundError'],
  ])('refuses %s', async (source, type) => {
    expect((await run(source)).ending).toMatchObject({ error: { type } });
  });
});
