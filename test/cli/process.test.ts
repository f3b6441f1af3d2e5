import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { folderWith } from '../temporary-folder.ts';

const env = { ...process.env, COURSE_FILE: 'test/fixtures/changed-course.yaml' };
const start = (...args) => spawn(process.execPath, ['scripts/cli.ts', ...args], { env });

function node(args, extraEnv) {
  return spawnSync(process.execPath, args, { env: { ...env, ...extraEnv }, encoding: 'utf8' });
}

test('plays by the course’s settings, and ends though the input is still open', async () => {
  const child = start('play', 'hangman');
  child.stdin.write([...'abcdefghijklmnopqrstuvwxyz'].join('\n'));
  const [stdout, [status]] = await Promise.all([text(child.stdout), once(child, 'close')]);
  expect(stdout).toMatch(/\n\*+\nGuessed: none\nAttempts left: 9\n/);
  expect(status).toBe(0);
});

test('an interrupt leaves no stack trace', async () => {
  const child = start('play', 'reveal');
  await once(child.stdout, 'data');
  child.kill('SIGINT');
  expect(await text(child.stderr)).toBe('');
});

test('a reader that closes the pipe early causes no error', async () => {
  const child = start('play', 'hangman');
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  expect([stderr, status]).toEqual(['', 0]);
});

test('a mistake in the settings stops the build and play, but not words', () => {
  const folder = folderWith({ 'course.yaml': 'answers: maybe', 'mine.txt': 'Cat' });
  const broken = { COURSE_FILE: join(folder, 'course.yaml'), INIT_CWD: folder };
  const stderr = `${broken.COURSE_FILE}, line 1, answers\n  Found: "maybe"\n  Allowed: true or false.\n`;
  expect(node(['scripts/check-course.ts'], broken)).toMatchObject({ status: 1, stderr });
  expect(node(['scripts/cli.ts', 'play', 'hangman'], broken)).toMatchObject({ status: 2, stderr });
  expect(node(['scripts/cli.ts', 'words', 'mine.txt'], broken).stdout).toBe('cat\n');
});
