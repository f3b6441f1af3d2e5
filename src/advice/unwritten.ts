// Finds the place for code that the student has yet to write.
import { isNamed, type Assignment } from '../checker/assignment.ts';
import { find, nodesOf } from '../checker/code.ts';
import type { Node } from '../syntax/tree.ts';
import type { Fault, Report } from '../checker/report.ts';
import { linesOf, modulesOf, sourceOf } from '../python/program.ts';
import type { Place, Program, TraceStep, Variable } from '../python/protocol.ts';
import { repr } from '../python/repr.ts';
import { functionOf } from './proof.ts';
import { findSlips } from './slips/find-slips.ts';
import { describeSlip } from './slips/slip.ts';

export interface Gap {
  readonly place: Place;
  readonly remark: string;
}

/** A comment of the starter's that says what to write, with the code that is now under it. */
interface Step {
  readonly place: Place;
  readonly comment: string;
  readonly code: readonly string[];
  readonly lastLine: number;
}

const marginOf = (line = ''): number => line.search(/\S/);
const isCode = (line: string): boolean => !/^\s*(#|$)/.test(line);

/** A function with nothing in it that a check calls, or that ran where something is lacking. */
export function stubFor(
  program: Program,
  { faults }: Report,
  fault: Fault,
  ran: readonly TraceStep[],
): Gap | undefined {
  const called = faults.map(functionOf);
  const needed = [...new Set(ran.map(({ functionName }) => functionName))].filter(
    (name) => fault.lacks ?? called.includes(name),
  );
  const stubs = modulesOf(program).flatMap((file) =>
    findSlips(sourceOf(program, file), needed)
      .filter(({ kind }) => kind === 'stub')
      .map((slip) => ({ place: { file, line: slip.line }, remark: describeSlip(slip) })),
  );
  return stubs[0];
}

export function stepFor(
  program: Program,
  { steps = {} }: Assignment,
  { part }: Fault,
): Step | undefined {
  const opening = Object.entries(steps).find(([name]) => isNamed(part, [name]))?.[1];
  const lines = linesOf(program);
  const start = lines.findIndex((line) => opening && line.trim().startsWith(opening));
  if (start < 0) return undefined;
  const below = lines.slice(start + 1);
  const end = below.findIndex(
    (line) =>
      Object.values(steps).some((other) => line.trim().startsWith(other)) ||
      (isCode(line) && marginOf(line) < marginOf(lines[start])),
  );
  return {
    place: { file: program.entry, line: start + 1 },
    comment: lines[start]?.trim().replace(/^#\s*|\.$/g, '') ?? '',
    code: below.slice(0, end < 0 ? undefined : end).filter(isCode),
    lastLine: end < 0 ? lines.length : start + 1 + end,
  };
}

/** Every step has something to decide, so one with no `if` has not been written. */
export function emptyStep(step: Step | undefined): Gap | undefined {
  if (!step || step.code.some((line) => /\b(if|while)\b/.test(line))) return undefined;
  return { place: step.place, remark: `The step “${step.comment}” has no \`if\` under it yet.` };
}

/** A loop that ran, with nothing in it but `pass`. */
export function emptyLoop(program: Program, ran: readonly TraceStep[]): Gap | undefined {
  const place = nodesOf(program, 'ForStatement')
    .flatMap(({ children }) => children.at(-1)?.children ?? [])
    .find(({ kind, parent, place }) => {
      const hasRun = ran.some(
        (step) => step.place.line === place.line && step.place.file === place.file,
      );
      return kind === 'PassStatement' && parent?.children.length === 2 && hasRun;
    })?.place;
  return place && { place, remark: 'This loop has nothing in it but `pass`.' };
}

/** Whether the turn tested what was typed for this kind of fault, however wrongly. */
function hasTestFor(typed: string, program: Program, turn: readonly TraceStep[]): boolean {
  const variables = turn.slice(1).flatMap(({ globals, locals }) => [...globals, ...locals]);
  const isTyped = ({ repr: shown }: Variable): boolean => shown === repr(typed);
  const holders = [...new Set(variables.filter(isTyped).map(({ name }) => name))].filter((name) =>
    variables.every((each) => each.name !== name || isTyped(each)),
  );
  const testsLike = (...patterns: string[]): Node[] =>
    find(program, ...holders.flatMap((name) => patterns.map((each) => each.replace('$', name))));
  if (typed.length !== 1) return testsLike('len($)').length > 0;
  if (!/\p{L}/u.test(typed)) return testsLike('$.isalpha', '$.isalnum', '$.isdigit').length > 0;
  const tests = testsLike('$ in _', '$ not in _');
  const isForRepeats = ({ parent, children }: Node): boolean =>
    /\bcontinue\s*$/.test(parent?.text ?? '') ||
    variables.some(
      (each) => each.name === children.at(-1)?.text && each.repr.includes(repr(typed)),
    );
  // Any other one may be the test for a hit.
  return tests.length > 1 || tests.some(isForRepeats);
}

/** A test for what was typed belongs after the question that asks for it. */
export function missingTest(
  program: Program,
  { lacks, evidence }: Fault,
  turn: readonly TraceStep[],
): Gap | undefined {
  const asked = evidence.events.find((event) => event.kind === 'input' && event.answer !== null);
  if (lacks !== 'test' || asked?.kind !== 'input' || !asked.place) return undefined;
  if (hasTestFor(asked.answer ?? '', program, turn)) return undefined;
  const { file, line } = asked.place;
  const lines = linesOf(program, file);
  const next = lines.findIndex((text, index) => index >= line && text.trim() !== '');
  const isBelow = marginOf(lines[next]) >= marginOf(lines[line - 1]);
  return {
    place: { file, line: isBelow ? next + 1 : line },
    remark:
      'No test refuses what was typed. One belongs after the `input`, before the guess is used.',
  };
}
