// Sees how far a function has got by what its variables hold when it ends, whatever their names.
import {
  callEvidence,
  callsOf,
  definitionOf,
  hasPrinted,
  nameOf,
  type Call,
} from '../../checker/calls.ts';
import { definitionsOf } from '../../checker/code.ts';
import { failed, PASS, unchecked, type Finding, type Mistake } from '../../checker/finding.ts';
import type { Runner } from '../../checker/runner.ts';
import type { FunctionCall, Json, Program, PythonValue } from '../../python/protocol.ts';
import type { Milestone } from './milestones.ts';

const FINISHED_FIRST = 'The function has another fault, which must be fixed first.';

export interface Stage {
  readonly id: string;
  /** Calls of one function. The first is the one that a fault shows. */
  readonly calls: readonly [FunctionCall, ...FunctionCall[]];
  /** For each call, `held` has the values of the function's own variables, and what it returned. */
  readonly isReached: (held: readonly (readonly Json[])[], program: Program) => boolean;
  /** Completes the title "`NAME` does not … yet". */
  readonly does: string;
  readonly expected: string;
}

function parametersOf(program: Program, name: string): string[] {
  return definitionsOf(program, name)
    .flatMap(({ children }) => children.filter(({ kind }) => kind === 'ParamList'))
    .flatMap(({ children }) => children.map(({ text }) => text));
}

function mistakeAt({ id, does, expected }: Stage, name: string): Mistake<{ got: string[] }> {
  return {
    id: `${name.replaceAll('_', '-')}-not-${id}`,
    title: `\`${name}\` does not ${does} yet`,
    expected: ({ got }) =>
      got.length === 0
        ? expected
        : `${expected} Your function ends with ${got.map((each) => `\`${each}\``).join(', ')}.`,
    cure: null,
    sparesPlay: true,
  };
}

/** A function that fails, or gives an answer, is better explained by the part that it is written for. */
function isSilent(call: Call): boolean {
  return call.value?.type === 'NoneType' && !hasPrinted(call);
}

async function judgeStage(stage: Stage, runner: Runner): Promise<Finding> {
  const name = nameOf(stage.calls[0]);
  const watch = { functions: [name], locals: true };
  const run = await runner.run({ seed: 1, lines: [], calls: stage.calls, watch });
  const calls = callsOf(run);
  const [shown] = calls;
  if (!shown || calls.some(({ value }) => !value)) return unchecked(FINISHED_FIRST);

  const parameters = parametersOf(runner.program, name);
  const variables = run.returns
    .slice(-calls.length)
    .map(({ locals = {} }) => Object.entries(locals).filter(([key]) => !parameters.includes(key)));
  const held = calls.map(({ value }, index) => [
    ...(variables[index] ?? []).map(([, { json }]) => json),
    (value as PythonValue).json,
  ]);
  if (stage.isReached(held, runner.program)) return PASS;
  if (!calls.every(isSilent)) return unchecked(FINISHED_FIRST);
  const got = (variables[0] ?? []).map(([key, { repr }]) => `${key} = ${repr}`);
  return failed(mistakeAt(stage, name), callEvidence(shown), { got }, definitionOf(shown));
}

export function halfWritten(stage: Stage): Milestone {
  return { id: stage.id, judge: (runner) => judgeStage(stage, runner) };
}

/** For a stage at which each call leaves these values in some of the function's variables. */
export function holding(...wanted: readonly (readonly Json[])[]): Stage['isReached'] {
  const isHeld = (value: Json, values: readonly Json[] = []): boolean =>
    values.some((each) => JSON.stringify(each) === JSON.stringify(value));
  return (held) => wanted.every((some, index) => some.every((value) => isHeld(value, held[index])));
}
