import { expect, test } from 'vitest';
import { STUCK_FILES } from '../mending/stuck-files.ts';
import { faultInLesson } from '../mending/support.ts';

test.each(STUCK_FILES)('$file: $mistake', async ({ lesson, source, lines }) => {
  const { place, proved } = await faultInLesson(lesson, source);
  expect(lines).toContain(place?.line);
  expect(proved).toBe(true);
});
