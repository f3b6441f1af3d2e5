import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hangman } from '../../src/assignments/hangman/hangman.ts';
import { MISLEADING_FILES, STUCK_FILES, WHOLE_GAMES } from '../advice/faulty-files.ts';
import { SEVERAL_SLIPS } from '../advice/several-slips.ts';
import { faultInLesson, firstFault } from '../advice/support.ts';
import { context, programFrom } from '../checker/support.ts';

const byPlay = (source: string) =>
  firstFault(hangman, programFrom(source), { ...context, playOnly: true });

test.each(STUCK_FILES)('$file: $mistake', async ({ lesson, source, lines }) => {
  const { place, proved } = await faultInLesson(lesson, source);
  expect(lines).toContain(place?.line);
  expect(proved).toBe(true);
});

test.each(MISLEADING_FILES)('$file: $mistake', async ({ lesson, source, lines }) => {
  expect(lines).toContain((await faultInLesson(lesson, source)).place?.line);
});

test.each(SEVERAL_SLIPS)('no good line is blamed for $file', async ({ lesson, source, lines }) => {
  const { place } = await faultInLesson(lesson, source);
  expect([...lines, undefined]).toContain(place?.line);
});

test.each(WHOLE_GAMES)('no good line is blamed in $file', async ({ source, lines }) => {
  expect([...lines, undefined]).toContain((await byPlay(source)).place?.line);
});

test.each([
  ['one-guess-only.py', 5],
  ['second-game.py', 12],
])('judged by play alone, %s has its fault on line %i', async (file, line) => {
  const { place } = await byPlay(readFileSync(`test/slow/fixtures/free-programs/${file}`, 'utf8'));
  expect(place?.line).toBe(line);
});
