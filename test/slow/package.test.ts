// Tries the last commit as a user gets it: packed or cloned, then installed outside the checkout.
import { unzipSync } from 'fflate';
import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { fillSettings } from '../../src/course/fill-settings.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';

const LESSONS = 'src/content/lessons';
const scratch = mkdtempSync(join(tmpdir(), 'hangman-notebook-'));
const clone = join(scratch, 'clone');

// Without the project's own tools on the PATH, `node` is the machine's, which may be 20.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(path|node_env|init_cwd|vitest.*|npm_(?!config_(registry|cache)$).*)$/i.test(name),
    ),
  ),
  PATH: process.env
    .PATH!.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
  COURSE_FILE: 'test/fixtures/course.yaml',
  BASE_PATH: '/must-be-ignored',
};

const shell = (command, cwd) => execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

function pack() {
  return join(clone, shell('npm pack --silent', clone).trim());
}

function lessonFile(path) {
  return fillSettings(readFileSync(join(LESSONS, path), 'utf8'), DEFAULT_SETTINGS);
}

/** Every file's bytes, with the zips opened. */
function contentsOf(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  return files.flatMap(({ parentPath, name }) => {
    const bytes = readFileSync(join(parentPath, name));
    const parts = name.endsWith('.zip') ? Object.values(unzipSync(bytes)) : [bytes];
    return parts.map((part) => ({ name, bytes: Buffer.from(part) }));
  });
}

beforeAll(() => void shell(`git clone --quiet "${resolve('.')}" "${clone}"`, scratch));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test('in a fresh clone, the first run of the command prints only its result', () => {
  writeFileSync(join(clone, 'docs/pets.txt'), 'Cat, Dog');
  expect(shell('npm run -s cli -- words pets.txt', join(clone, 'docs'))).toBe('cat\ndog\n');
  expect(existsSync(join(clone, 'dist'))).toBe(false);
});

test('in a fresh clone, npm start serves the lessons and their Python', async () => {
  // Detached, so that npm and the server it starts can be ended as one group.
  const server = spawn('npm', ['start', '--', '--host', '127.0.0.1', '--port', '4619'], {
    cwd: clone,
    env: { ...env, BASE_PATH: '' },
    detached: true,
    stdio: 'ignore',
  });
  onTestFinished(() => void process.kill(-server.pid!));
  const statusOf = async (path) => (await fetch(`http://127.0.0.1:4619/${path}`)).status;
  await expect.poll(() => statusOf('lessons/the-plan/'), { timeout: 300_000 }).toBe(200);
  expect(await statusOf('python/python.wasm.xz')).toBe(200);
});

test('the lock file names no registry', () => {
  expect(readFileSync('package-lock.json', 'utf8')).not.toMatch(
    /"resolved": "(?!https:\/\/registry\.npmjs\.org\/)/,
  );
});

describe.each([
  ['npm pack', pack],
  ['git', () => `git+${pathToFileURL(clone)}`],
])('installed from %s', (name, source) => {
  const project = join(scratch, `a user of ${name}`);
  const installed = join(project, 'node_modules/hangman-notebook');
  const run = (command, input = '') =>
    spawnSync(command, { cwd: project, env, input, shell: true, encoding: 'utf8' });
  const cli = (args, input?) => run(`${join('node_modules/.bin/hangman-notebook')} ${args}`, input);
  const write = (file, text) => writeFileSync(join(project, file), text);

  beforeAll(() => {
    mkdirSync(project);
    write('package.json', '{ "type": "module" }');
    shell(`npm install --no-audit "${source()}"`, project);
  });

  test('play', () => {
    write('one.txt', 'kiwi');
    expect(cli('play hangman --words one.txt', 'k\ni\nw\nno\n').stdout).toContain('█ 6  kiwi');
    expect(cli('play supplies').stdout).toContain('Theme: school supplies');
  });

  test('words', () => {
    write('table.csv', Buffer.from('Word;Hint\r\n\x8cuvre;art\r\n', 'latin1'));
    expect(cli('words table.csv')).toMatchObject({ status: 0, stdout: 'œuvre\n' });
    expect(cli('words gone.csv').status).toBe(2);
  });

  test('check', () => {
    write(
      'done.py',
      `import decimal\nopen('lowerwords.txt').close()\n${lessonFile('07-end-game/solution.py')}`,
    );
    write('started.py', lessonFile('01-the-plan/starter.py'));
    const { status, stdout, stderr } = cli('check done.py started.py --json');
    expect([status, stderr]).toEqual([1, '']);
    expect(JSON.parse(stdout).map(({ verdict }) => verdict)).toEqual(['pass', 'fail']);
  });

  test('serve', async () => {
    const server = spawn('node', [join(installed, 'lib/cli/main.js'), 'serve', '--port', '0'], {
      env,
    });
    onTestFinished(() => void server.kill());
    const [address] = /http:\S+/.exec(String(await once(server.stdout, 'data')))!;
    expect(new URL(address).pathname).toBe('/');
    for (const path of [
      '',
      'lessons/the-plan/',
      'play/supplies/',
      'teach/check/',
      'lowerwords.txt',
      'python/python.wasm.xz',
    ]) {
      const response = await fetch(address + path);
      await response.arrayBuffer();
      expect([path, response.status]).toEqual([path, 200]);
    }
  });

  test('both modules run, and have types', () => {
    const program = `
      import { parseWordsFile, startSession } from 'hangman-notebook';
      import { displayWord } from 'hangman-notebook/engine';
      const words = parseWordsFile('lowerwords.txt');
      console.log(words.length, displayWord('banana', ['a']));
      await startSession(words);
      // @ts-expect-error: only if the types are really there
      () => parseWordsFile(7);`;
    write('game.js', program);
    expect(run('node game.js', '4\n5\n').stdout).toMatch(/^5137 -a-a-a\n.*\n_ _ _ _\n/s);

    write('game.ts', program);
    const tsc = `"${process.execPath}" "${resolve('node_modules/typescript/bin/tsc')}"`;
    expect(run(`${tsc} --noEmit --strict --module nodenext game.ts`)).toMatchObject({
      stdout: '',
      status: 0,
    });
  });

  test('it holds the built files alone, and nothing about this machine', () => {
    expect(
      readdirSync(installed)
        .filter((file) => file !== 'README.md')
        .sort(),
    ).toEqual(['LICENSE', 'dist', 'lib', 'package.json']);
    const registry = new URL(shell('npm config get registry', project)).host;
    const traces = [scratch, resolve('.'), 'git-clone', registry];
    const marked = contentsOf(installed).filter(({ bytes }) =>
      traces.some((trace) => bytes.includes(trace)),
    );
    expect(marked.map((file) => file.name)).toEqual([]);
  });
});
