// Plays a student who types every change that is offered. The judges share no code with the checker.
import { execFileSync } from 'node:child_process';
import { locateFault } from '../../src/advice/locate.ts';
import { textAfter } from '../../src/advice/mend.ts';
import { lessonAssignment } from '../../src/assignments/lesson-checks.ts';
import type { Assignment } from '../../src/checker/assignment.ts';
import { checkProgram } from '../../src/checker/check-program.ts';
import type { CheckContext } from '../../src/checker/report.ts';
import { sourceOf } from '../../src/python/program.ts';
import type { Program } from '../../src/python/protocol.ts';
import { checksOfLesson, context, programFrom } from '../checker/support.ts';

const MOST_CHANGES = 8;

function askPython(input: string, script: string, ...rest: string[]) {
  const python = process.platform === 'win32' ? 'python' : 'python3';
  const options = { input, encoding: 'utf8', timeout: 60_000 } as const;
  return execFileSync(python, [`test/advice/${script}`, ...rest], options).trim();
}

/** What is wrong with a lesson's file. Empty for a right game. */
export const objection = (lesson: string, source: string) => askPython(source, 'judge.py', lesson);

/** A game in which the two programs differ. Empty when there is none. */
export function difference(one: Program, other: Program, { files }: CheckContext) {
  const programs = [one, other].map((each) => ({ ...each, files: { ...files, ...each.files } }));
  return askPython(JSON.stringify(programs), 'plays_alike.py');
}

export async function follow(assignment: Assignment, start: Program, within: CheckContext) {
  let program = start;
  for (let changes = 0; changes <= MOST_CHANGES; changes++) {
    const report = await checkProgram(assignment, program, within);
    const { verdict } = report;
    const { faults } = await locateFault(assignment, program, report, within);
    const change = verdict === 'fail' ? faults[0]?.mend?.change : undefined;
    if (!change) return { verdict, changes, program };
    program = {
      ...program,
      files: { ...program.files, [change.file]: textAfter(program, change) },
    };
  }
  throw new Error(`The advice goes on and on:\n${sourceOf(program)}`);
}

export async function followAdvice(lesson: string, start: string) {
  const assignment = lessonAssignment(await checksOfLesson(lesson));
  const { verdict, changes, program } = await follow(assignment, programFrom(start), context);
  const found = verdict === 'pass' ? objection(lesson, sourceOf(program)) : '';
  return { verdict, changes, objection: found };
}
