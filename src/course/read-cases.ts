import { join } from 'node:path';
import { z } from 'zod';
import { LOAD_ONLY, printedWords, type Case } from '../assignments/functions.ts';
import { nameOf } from '../checker/calls.ts';
import type { CheckContext } from '../checker/report.ts';
import { programOf } from '../python/program.ts';
import type { Ending, FunctionCall, RunResult } from '../python/protocol.ts';
import { refuse } from '../words/input-error.ts';
import { pythonExcerpt } from './excerpt.ts';
import { readPython, type LessonFolder } from './lesson-folders.ts';
import { SOLUTION } from './starting-file.ts';

export const CASES = 'cases.py';

const CASE = z.union([
  z.string().transform((code) => ({ code })),
  z.tuple([z.string(), z.array(z.string())]).transform(([code, lines]) => ({ code, lines })),
]);
const CASE_SHAPE = `a call in quotes, such as "double(2)", or a call with the lines to type, such as ("ask()", ["five", "5"])`;

function describeEnding(ending: Ending): string {
  if (ending.kind === 'waiting') return 'an input() with no line left to type';
  if (ending.kind !== 'error') return 'code that does not end';
  const { type, message, place } = ending.error;
  return `${type}: ${message}${place ? ` (line ${place.line})` : ''}`;
}

async function callIn(
  lesson: LessonFolder,
  name: string,
  calls: FunctionCall[],
  { run, files, settings }: CheckContext,
): Promise<RunResult['calls']> {
  const program = programOf(name, readPython(lesson, name, settings));
  const [result] = await run([{ ...LOAD_ONLY, program, files, calls }]);
  if (result && !['finished', 'waiting'].includes(result.ending.kind)) {
    refuse(join(lesson.path, name), describeEnding(result.ending), 'Python that runs');
  }
  return result?.calls ?? [];
}

async function readCalls(lesson: LessonFolder, context: CheckContext): Promise<FunctionCall[]> {
  const path = join(lesson.path, CASES);
  const [listed] = await callIn(lesson, CASES, [{ code: 'cases' }], context);
  const items = listed?.value?.type === 'list' && listed.value.json;
  if (!Array.isArray(items) || items.length === 0) {
    refuse(path, 'no list named cases, or an empty one', 'such as cases = ["double(2)"]');
  }
  const solution = readPython(lesson, SOLUTION, context.settings);
  return items.map((item, index) => {
    const refuseCase = (allowed: string): never =>
      refuse(`${path}, case ${index + 1}`, JSON.stringify(item), allowed);
    const call = CASE.safeParse(item).data ?? refuseCase(CASE_SHAPE);
    if (!/^\w+\(/.test(call.code)) refuseCase(CASE_SHAPE);
    if (pythonExcerpt(solution, nameOf(call)) === null) {
      refuseCase(`a call of a function that ${SOLUTION} defines`);
    }
    return call;
  });
}

/** The lesson's cases, each with the result that its solution gives. */
export async function readCases(lesson: LessonFolder, context: CheckContext): Promise<Case[]> {
  const calls = await readCalls(lesson, context);
  const results = await callIn(lesson, SOLUTION, calls, context);
  return calls.map((call, index) => {
    const { value, events = [], ending = { kind: 'stopped' } as const } = results[index] ?? {};
    if (value) {
      const prints = value.type === 'NoneType' && printedWords(events);
      return { call, returns: value, ...(prints && { prints }) };
    }
    const isCaseAtFault =
      ending.kind === 'waiting' || (ending.kind === 'error' && !ending.error.place);
    return refuse(
      join(lesson.path, isCaseAtFault ? `${CASES}, case ${index + 1}` : SOLUTION),
      `${call.code} meets ${describeEnding(ending)}`,
      `cases that ${SOLUTION} runs to their end`,
    );
  });
}
