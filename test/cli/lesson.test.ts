import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lessonFile } from '../lesson-files.ts';
import { folderWith } from '../temporary-folder.ts';
import { COURSE, run } from './run.ts';

test('in a clone, --lesson runs that lesson’s checks with no build', () => {
  const source = lessonFile('two-players', 'solution').replace('return 26', 'return 0');
  const file = join(folderWith({ 'work.py': source }), 'work.py');
  const args = ['scripts/cli.ts', 'check', file, '--lesson', 'two-players', '--json'];
  const env = { ...process.env, COURSE_FILE: 'test/fixtures/course.yaml' };
  const { status, stdout } = spawnSync(process.execPath, args, { env, encoding: 'utf8' });
  const [{ checks }] = JSON.parse(stdout);
  expect(checks).toEqual({ count_letter: 'pass', turn_score: 'fail', totals: 'pass' });
  expect(status).toBe(1);
});

test('an unknown lesson is refused, with the names to choose from', async () => {
  const course = { ...COURSE, exercises: { hints: {} } };
  const { status, stderr } = await run(['check', 'a.py', '--lesson', 'toString'], '', course);
  expect(stderr).toContain('is named "toString". Choose from hints.');
  expect(status).toBe(2);
});
