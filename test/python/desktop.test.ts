import { expect, test } from 'vitest';
import { desktopNotes } from '../../src/checker/desktop-notes.ts';
import { programOf } from '../../src/python/program.ts';
import { output, python, request } from './shared-python.ts';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';

test.each([
  'import os; os.system("cls")',
  'import subprocess; subprocess.run("clear", shell=True)',
  'import subprocess; subprocess.call(["cls"])',
  'from replit import clear; clear()',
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
  ['open(\n  "best.txt", mode="a")', ['one run only']],
  ['sqlite3.connect("s.db"), datetime.datetime.now()', ['one run only', 'simulated']],
  ['print("time() is up", open("a.txt").read().count("a"))  # now()', []],
  ['start = time.time()', ['simulated']],
  ['words = open("words.txt").read()\ntime.sleep(1)\n# time.time()', []],
])('%j gets the notes %j', (source, words) => {
  const notes = desktopNotes(programOf('a.py', source));
  expect(notes).toEqual(words.map((word) => expect.stringContaining(word)));
});

test.each([
  ['Words.TXT', 'top'],
  ['.\\words.txt', 'top'],
  ['DATA\\words.txt', 'inner'],
  ['data\\..\\WORDS.txt', 'top'],
  ['data/Words.txt', 'exact'],
])('opening %s finds the file as Windows would', async (name, text) => {
  const files = { 'words.txt': 'top', 'data/words.txt': 'inner', 'data/Words.txt': 'exact' };
  const source = 'import os\nname = input()\nprint(os.path.exists(name), open(name).read())';
  expect(await output(source, { files, lines: [name] })).toBe(`True ${text}\n`);
});

test('a file is written, renamed and removed under any spelling', async () => {
  const source = String.raw`
import os
os.mkdir('Saves')
open('saves\\Best.txt', 'w').write('1')
os.rename('SAVES/best.txt', 'saves\\old.txt')
print(os.listdir('saves'))
os.remove('saves\\OLD.txt')
open('C:\\Users\\me\\best.txt', 'w').close()
print(os.listdir('saves'))`;
  expect(await output(source)).toBe("['old.txt']\n[]\n");
});

test('a program that dresses its window with ctypes runs on in the same process', async () => {
  const source = `
import ctypes
from ctypes import windll
windll.kernel32.SetConsoleTitleW('Hangman')
mode = ctypes.c_ulong()
kernel = ctypes.WinDLL('kernel32')
kernel.GetConsoleMode(kernel.GetStdHandle(-11), ctypes.byref(mode))
print(mode.value)`;
  expect(await output(source)).toBe('0\n');
  let spawned = 0;
  const count = () => void spawned++;
  subscribe('child_process', count);
  await python.run([request(source), request(source), request('')]);
  unsubscribe('child_process', count);
  expect(spawned).toBe(0);
});
