import { lessonAssignment } from '../../src/assignments/lesson-checks.ts';
import type { Assignment } from '../../src/checker/assignment.ts';
import { checkProgram } from '../../src/checker/check-program.ts';
import { locateFault, type SearchContext } from '../../src/advice/locate.ts';
import type { Program } from '../../src/python/protocol.ts';
import { checksOfLesson, context, programFrom } from '../checker/support.ts';

export async function firstFault(assignment: Assignment, program: Program, within: SearchContext) {
  const report = await checkProgram(assignment, program, within);
  return (await locateFault(assignment, program, report, within)).faults[0]!;
}

export async function faultInLesson(slug: string, source: string, within: SearchContext = context) {
  return firstFault(lessonAssignment(await checksOfLesson(slug)), programFrom(source), within);
}

export const lineOf = (source: string, text: string) =>
  source.split('\n').findIndex((line) => line.includes(text)) + 1;
