import { expect, test } from 'vitest';
import { desktopNotes } from '../../src/python/desktop.ts';
import { programOf } from '../../src/python/program.ts';
import { output } from './shared-python.ts';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';

test.each([
  'import os; os.system("cls")',
  'import subprocess; subprocess.run("clear", shell=True)',
  'import subprocess; subprocess.call(["cls"])',
  'from IPython.display import clear_output; clear_output(wait=True)',
])('%s clears the screen', async (source) => {
  expect(await output(source)).toBe('\x1b[2J');
});

test('colour packages import and do no harm', async () => {
  const source = `
from colorama import Fore, Style, init
from termcolor import colored, cprint
init(autoreset=True)
print(Fore.RED + colored('a', 'red', attrs=['bold']) + Style.RESET_ALL)
cprint('b', color='green', end='!')`;
  expect(await output(source)).toBe('\x1b[31ma\x1b[0m\nb!');
});

test.each([
  'import sqlite3\nc = sqlite3.connect("s.db")\nc.execute("create table s(a)")\nc.commit()',
  'open("../scores.txt", "x").write("1")',
])('a score file is gone by the next run, in the same process: %s', async (source) => {
  await output(source);
  let spawned = 0;
  const count = () => void spawned++;
  subscribe('child_process', count);
  await output(source);
  await output(source);
  unsubscribe('child_process', count);
  expect(spawned).toBe(0);
});

test.each([
  ['open("best.txt", "w").write("1")', ['one run only']],
  ['start = time.time()', ['simulated']],
  ['words = open("words.txt").read()\ntime.sleep(1)\n# time.time()', []],
])('%j gets the notes %j', (source, words) => {
  const notes = desktopNotes(programOf('a.py', source));
  expect(notes).toEqual(words.map((word) => expect.stringContaining(word)));
});
