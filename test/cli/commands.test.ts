import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { printable } from '../../src/cli/terminal.ts';
import { textBars } from '../../src/cli/text-bars.ts';
import { folderWith } from '../temporary-folder.ts';
import { COURSE, run } from './run.ts';

const fileWith = (text, name = 'list.txt') => join(folderWith({ [name]: text }), name);

describe('usage', () => {
  test.each([['--help'], ['-h'], ['help']])('%s lists the commands', async (flag) => {
    const { status, stdout } = await run([flag]);
    expect(status).toBe(0);
    expect(stdout).toMatch(/play hangman.*words FILE.*check FILE.*serve.*Exit status/s);
  });

  test('--help after a command describes that one', async () => {
    expect((await run(['words', '--help'])).stdout).toMatch(/^Usage: hangman-notebook words FILE/);
  });

  test.each([
    [[], 'Name a command.'],
    [['dance'], 'There is no command "dance".'],
    [['play'], 'Name a game.'],
    [['play', 'constructor'], 'There is no game "constructor".'],
    [['play', 'hangman', 'now'], '"now" is one argument too many.'],
    [['play', 'hangman', '--sed', '1'], 'There is no option "--sed".'],
    [['play', 'hangman', '--seed'], '--seed needs a value'],
    [['play', 'hangman', '--words', '--seed', '1'], '--words needs a value'],
    [['play', 'hangman', '--seed', '-1'], 'from 0 to 4294967295, not "-1".'],
    [['play', 'hangman', '--seed=1.5'], 'not "1.5".'],
    [['words'], 'Name a file of words.'],
    [['serve', '--port', '70000'], '--port takes a whole number from 0 to 65535'],
  ])('%j is refused with its cause', async (args, message) => {
    const { status, stdout, stderr } = await run(args);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toContain(message);
    expect(stderr).toContain('Usage:');
  });
});

describe('play', () => {
  test('plays piped lines with any line ends, and ends in bars', async () => {
    const { status, stdout } = await run(['play', 'hangman'], 'b\r\nx\r\na\nn\nno');
    expect(status).toBe(0);
    expect(stdout).toMatch(/Thanks for playing!\n\nScore per word\nWord 1 │█████ 5 {2}banana\n$/);
  });

  test.each(['hangman', 'reveal', 'supplies'])(
    '%s says so when there is no input',
    async (game) => {
      const { status, stdout, stderr } = await run(['play', game]);
      expect([status, stderr]).toEqual([0, '']);
      expect(stdout).toMatch(/: \nThe input ended, so the game stops here\.\n$/);
    },
  );

  test('leaving in mid-word keeps the scores so far, and the secret', async () => {
    const { stdout } = await run(['play', 'hangman'], 'b\na\nn\nyes\nz\n');
    expect(stdout).toMatch(/stops here\.\n\nScore per word\nWord 1 │██████ 6 {2}banana\n$/);
  });

  test('a seed repeats its word, and other seeds give others', async () => {
    const course = { ...COURSE, words: ['cat', 'dog', 'hen', 'pig', 'ram', 'elk'] };
    const wordFor = async (seed) => {
      const { stdout } = await run(['play', 'hangman', '--seed', seed], 'b\nf\nj\nq\nx\nz', course);
      return /was “(.*)”/.exec(stdout)![1];
    };
    const words = [];
    for (const seed of '0123401234') words.push(await wordFor(seed));
    expect(words.slice(0, 5)).toEqual(words.slice(5));
    expect(new Set(words).size).toBeGreaterThan(1);
  });

  test('--words brings its own letters, and reports what it skipped', async () => {
    const args = ['play', 'hangman', '--words', fileWith('AÑO\nice cream\nr2d2\n')];
    const { stdout, stderr } = await run(args, 'ñ\n');
    expect(stdout).toContain('\n-ñ-\n');
    expect(stderr).toContain('Skipped line 2, "ice cream": it has a space.');
  });

  test('two players get the file’s name as their theme', async () => {
    const file = fileWith('cat dog hen pig ram', 'farm animals.txt');
    const { stdout } = await run(['play', 'supplies', '--words', file]);
    expect(stdout).toContain("Round 1 of 2\nPlayer 1's turn\nTheme: farm animals\n");
  });

  test.each([
    ['hangman', '', 'The list is empty.'],
    ['hangman', 'cat,gato\ndog,perro', 'words FILE --column N'],
    ['reveal', 'dictionary', 'needs a word of 3 to 8 letters'],
    ['supplies', 'pen\nPEN', 'at least 2 words, and this list has 1'],
  ])('%s refuses the list %j', async (game, text, message) => {
    const { status, stdout, stderr } = await run(['play', game, '--words', fileWith(text)]);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toContain(message);
  });

  test('a missing word file is named', async () => {
    const { status, stderr } = await run(['play', 'hangman', '--words', 'gone.txt']);
    expect(status).toBe(2);
    expect(stderr).toMatch(/^gone\.txt: There is no such file/);
  });
});

describe('words', () => {
  test('prints the words alone, with the report on standard error', async () => {
    expect(await run(['words', fileWith("Cat\ndon't\nDog\ncat\n")])).toEqual({
      status: 0,
      stdout: 'cat\ndog\n',
      stderr:
        'Read 2 words: UTF-8, one word a line.\nLeft out 1 duplicate.\n' +
        'Skipped line 2, "don\'t": it has an apostrophe.\n',
    });
  });

  test('asks for a column, and takes its number or heading', async () => {
    const file = fileWith('English,Spanish\ncat,gato\ndog,perro\n');
    const asked = await run(['words', file]);
    expect([asked.status, asked.stdout]).toEqual([2, '']);
    expect(asked.stderr).toContain('column 2 (Spanish): gato, perro\nChoose one with --column');
    expect((await run(['words', file, '--column', '2'])).stdout).toBe('gato\nperro\n');
    expect((await run(['words', file, '--column', 'english'])).stdout).toBe('cat\ndog\n');
  });
});

describe('the terminal', () => {
  test('control codes are spelt out', () => {
    expect(printable('a\x1b[2J\r\x07\x9b\u202eé\t\n')).toBe(
      'a\\u001b[2J\\u000d\\u0007\\u009b\\u202eé\t\n',
    );
  });

  test('a word guess, a list and an argument cannot carry one', async () => {
    const results = [
      await run(['words', fileWith('cat\ndog\nx\x1b[31m\n')]),
      await run(['x\x1b[31m']),
    ];
    for (const { stdout, stderr } of results) expect(stdout + stderr).toContain('x\\u001b[31m');
    const { stdout } = await run(['play', 'supplies'], 'a\nyes\nx\x1b[31m\n');
    expect(stdout).toContain('That try was free.');
    expect(stdout).not.toContain('[31m');
  });

  test('bars mark a lost word, and shrink to fit', () => {
    const bars = [
      { label: 'A', score: 6, word: 'pen', solved: true },
      { label: 'BB', score: 60, word: 'ink', solved: false },
    ];
    expect(textBars({ title: 'T', bars }).slice(2)).toEqual([
      'A  │███ 6  pen',
      `BB │${'░'.repeat(30)} 60  ink (lost)`,
    ]);
  });
});
