import { describe, expect, test } from 'vitest';
import { output, printed, python, run } from './shared-python.ts';

describe('input', () => {
  test('is answered from the lines, and waits at the first question with no answer', async () => {
    const result = await run('print("Hi", input("Name? "))\ninput("Age? ")', { lines: ['Zoë'] });
    expect(result.events).toMatchObject([
      { kind: 'input', prompt: 'Name? ', answer: 'Zoë', site: 'hangman.py:1:12' },
      { kind: 'output', text: 'Hi Zoë\n' },
      { kind: 'input', prompt: 'Age? ', answer: null, site: 'hangman.py:2:0' },
    ]);
    expect(result.ending).toEqual({ kind: 'waiting' });
  });

  test('has one site for each way of reaching it', async () => {
    const source = 'def ask():\n    return input()\nwhile ask() != "q": pass\nask()';
    const { events } = await run(source, { lines: ['a', 'b', 'q'] });
    const sites = events.map(
      (event) => event.kind === 'input' && event.site.replaceAll('hangman.py:', ''),
    );
    expect(sites).toEqual(['2:11 3:6', '2:11 3:6', '2:11 3:6', '2:11 4:0']);
  });

  test('also comes through sys.stdin and getpass', async () => {
    const source = 'import sys, getpass\nprint([sys.stdin.readline(), getpass.getpass()])';
    expect(await output(source, { lines: ['a', 'b'] })).toBe("['a\\n', 'b']\n");
  });

  test('does not run a finally block while it waits', async () => {
    expect(printed(await run('try:\n    input()\nfinally:\n    print("bye")'))).toBe('');
  });
});

describe('replay', () => {
  const unrepeatable = `
import datetime, os, random, secrets, time
print(random.random(), random.Random().random(), os.urandom(4), secrets.token_hex(4))
random.seed()
print(random.random(), time.time(), datetime.datetime.now(), {'a', 'b', 'c', 'd'}, object())`;

  test('gives the same output for the same seed, on a new interpreter too', async () => {
    const first = await output(unrepeatable);
    expect(await output(unrepeatable)).toBe(first);
    python.stop();
    const withoutAddress = (text: string) => text.replace(/0x\w+/, '');
    expect(withoutAddress(await output(unrepeatable))).toBe(withoutAddress(first));
  });

  test.each(['', 'random.seed()', 'random.seed(int(time.time()))'])(
    'gives other numbers for another seed after "%s"',
    async (line) => {
      const source = `import random, time\n${line}\nprint(random.random())`;
      expect(await output(source, { seed: 2 })).not.toBe(await output(source, { seed: 3 }));
    },
  );

  test('sleeps on a clock of its own', async () => {
    const source = 'import time\nt = time.time()\ntime.sleep(600)\nprint(round(time.time() - t))';
    expect(await output(source)).toBe('600\n');
  });
});

describe('a program written for a desktop', () => {
  test.each([
    'import os; os.system("title Hangman")',
    'import os; os.get_terminal_size().columns',
    'import sys; sys.stdout.reconfigure(encoding="utf-8")',
    'import io, sys; sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")',
    '\ufeffart = "/ \\ "\r',
    `x = 0\nif x == 1: pass\n${'elif x == 2: pass\n'.repeat(150)}`,
  ])('runs %j', async (line) => {
    expect(await output(`${line}\nprint("é🎈")`)).toBe('é🎈\n');
  });

  test.each(['exit()', 'quit(1)', 'import sys; sys.exit(3)', 'import os; os._exit(0)'])(
    'ends at %s',
    async (line) => expect(await output(`print(1)\n${line}\nprint(2)`)).toBe('1\n'),
  );

  test('prints the message given to exit', async () => {
    expect(await output('exit("Bye")')).toBe('Bye\n');
  });

  test('opens and imports the files beside it', async () => {
    const files = { 'words.txt': 'kiwi', 'art.py': 'HEAD = "O"' };
    const source = 'import art\nprint(open("words.txt").read(), art.HEAD)';
    expect(await output(source, { files })).toBe('kiwi O\n');
  });
});
