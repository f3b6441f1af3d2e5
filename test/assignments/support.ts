import { readdirSync, readFileSync } from 'node:fs';
import type { Assignment } from '../../src/checker/assignment.ts';
import { checkProgram } from '../../src/checker/check-program.ts';
import { programOf } from '../../src/python/program.ts';
import { context, edited, type Edit } from '../checker/support.ts';

const FOLDER = 'test/assignments/programs';

export const course = {
  ...context,
  files: { 'lowerwords.txt': readFileSync('src/data/lowerwords.txt', 'utf8') },
};

/** A program that is one of the bases, with some edits. */
export type Variant = [name: string, base: string, ...edits: Edit[]];
export type Faulty = [mistake: string, base: string, ...edits: Edit[]];

export function basesOf({ id }: Assignment): Variant[] {
  return readdirSync(`${FOLDER}/${id}`).map((file) => [file, file.replace('.py', '')]);
}

export function programFor({ id, fileName }: Assignment, [, base, ...edits]: Variant) {
  return programOf(fileName, edited(readFileSync(`${FOLDER}/${id}/${base}.py`, 'utf8'), ...edits));
}

export function check(assignment: Assignment, variant: Variant, within = course) {
  return checkProgram(assignment, programFor(assignment, variant), within);
}
