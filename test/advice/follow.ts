// Plays a student who types every change that is offered.
import { execFileSync } from 'node:child_process';
import { textAfter } from '../../src/advice/mend.ts';
import { checkLesson, programFrom } from '../checker/support.ts';
import { faultInLesson } from './support.ts';

const MOST_CHANGES = 8;

/** What a judge that shares no code with the checker finds wrong. Empty for a right game. */
export function objection(lesson: string, source: string) {
  const python = process.platform === 'win32' ? 'python' : 'python3';
  const options = { input: source, encoding: 'utf8', timeout: 20_000 } as const;
  return execFileSync(python, ['test/advice/judge.py', lesson], options).trim();
}

export async function followAdvice(lesson: string, start: string) {
  let source = start;
  for (let changes = 0; changes <= MOST_CHANGES; changes++) {
    const { verdict } = await checkLesson(lesson, source);
    const mend = verdict === 'fail' ? (await faultInLesson(lesson, source)).mend : undefined;
    if (!mend)
      return { verdict, changes, objection: verdict === 'pass' ? objection(lesson, source) : '' };
    source = textAfter(programFrom(source), mend.change);
  }
  throw new Error(`The advice goes on and on:\n${source}`);
}
