import { expect, test } from 'vitest';
import { SOLUTION } from '../../src/assignments/cases/case.ts';
import { hasFile, startingFile } from '../../src/course/starting-file.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';
import { MISLEADING_FILES, STUCK_FILES } from '../advice/faulty-files.ts';
import { followAdvice } from '../advice/follow.ts';
import { SEVERAL_SLIPS } from '../advice/several-slips.ts';
import { FOLDERS } from '../lesson-files.ts';

const STARTERS = FOLDERS.filter((lesson) => hasFile(lesson, SOLUTION)).map((lesson) => ({
  file: `the starter of ${lesson.slug}`,
  lesson: lesson.slug,
  source: startingFile(lesson, FOLDERS, DEFAULT_SETTINGS).source,
}));

test.each([...STARTERS, ...MISLEADING_FILES, ...SEVERAL_SLIPS])(
  'from $file, the advice never leads to a tick on a broken game',
  async ({ lesson, source }) => {
    expect((await followAdvice(lesson, source)).objection).toBe('');
  },
);

test.each(STUCK_FILES)(
  'from $file, the advice leads to a right game',
  async ({ lesson, source }) => {
    expect(await followAdvice(lesson, source)).toMatchObject({ verdict: 'pass', objection: '' });
  },
);
