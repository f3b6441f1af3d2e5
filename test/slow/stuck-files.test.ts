import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hangman } from '../../src/assignments/hangman/hangman.ts';
import { context, programFrom } from '../checker/support.ts';
import { STUCK_FILES } from '../mending/stuck-files.ts';
import { faultInLesson, firstFault } from '../mending/support.ts';

test.each(STUCK_FILES)('$file: $mistake', async ({ lesson, source, lines }) => {
  const { place, proved } = await faultInLesson(lesson, source);
  expect(lines).toContain(place?.line);
  expect(proved).toBe(true);
});

test.each([
  ['one-guess-only.py', 5],
  ['second-game.py', 12],
])('judged by play alone, %s has its fault on line %i', async (file, line) => {
  const program = programFrom(readFileSync(`test/slow/fixtures/free-programs/${file}`, 'utf8'));
  const { place } = await firstFault(hangman, program, { ...context, playOnly: true });
  expect(place?.line).toBe(line);
});
