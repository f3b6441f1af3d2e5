import type { Json } from '../../python/protocol.ts';
import { callOf, repr } from '../../python/repr.ts';
import type { Assignment } from '../assignment.ts';
import {
  callEvidence,
  callsOf,
  definitionOf,
  hasPrinted,
  isUndefined,
  type Call,
} from '../calls.ts';
import { failed, mistakeBehind, PASS, type Finding } from '../finding.ts';
import type { Runner } from '../runner.ts';
import type { Example, Exercise } from './exercise.ts';

const LOAD = { seed: 1, lines: [] };

type Diagnosis = [kind: string, title: string, cause?: string | null];

function isSame(one: Json | undefined, other: Json | undefined): boolean {
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return one === other;
  const [ones, others] = [new Map(Object.entries(one)), new Map(Object.entries(other))];
  return (
    Array.isArray(one) === Array.isArray(other) &&
    ones.size === others.size &&
    [...ones].every(([key, item]) => isSame(item, others.get(key)))
  );
}

function diagnose(call: Call, example: Example, { advice, errors }: Exercise): Diagnosis | null {
  const { error, value } = call;
  if (isUndefined(call)) {
    const cause = "Keep the function's name and parameters as the starter has them.";
    return ['missing', 'cannot be called', cause];
  }
  if (error) {
    return ['raises', 'stops with an error', errors?.[error.type] ?? mistakeBehind(error).cause];
  }
  if (call.ending.kind === 'waiting') return ['keeps-asking', 'keeps asking', advice];
  if (!value || value.type === 'NoneType') {
    const cause = hasPrinted(call)
      ? '`print` shows a value but hands nothing back. Every way through the function must end in a `return`.'
      : `It reached no \`return\`, so it gave back \`None\`. ${advice}`;
    return ['returns-none', 'returns nothing', cause];
  }
  if (isSame(value.json, example.wanted)) return null;
  const slip = example.slips?.find(({ result }) => isSame(result, value.json));
  return [slip?.id ?? 'wrong', 'gives a wrong answer', slip?.cause ?? advice];
}

async function judgeExercise(runner: Runner, exercise: Exercise): Promise<Finding> {
  const { name, examples } = exercise;
  const calls = examples.map(({ args, lines }) => ({
    ...callOf(name, ...args),
    ...(lines && { lines }),
  }));
  const run = await runner.run({ ...LOAD, calls });
  for (const call of callsOf(run)) {
    if (run.ending.kind === 'error' && call.error?.place === null) {
      const { error } = run.ending;
      const evidence = { events: run.events, error, replay: { ...LOAD, calls: [] } };
      return failed(mistakeBehind(error), 'The file should load without an error.', evidence);
    }
    const example = examples[call.index];
    const diagnosis = example && diagnose(call, example, exercise);
    if (!diagnosis) continue;
    const [kind, title, cause] = diagnosis;
    const id = `${name.replaceAll('_', '-')}-${kind}`;
    const it = example.lines ? `Given the answers \`${repr([...example.lines])}\`, it` : 'It';
    return failed(
      { id, title: `\`${name}\` ${title}`, cause },
      `${it} should return \`${repr(example.wanted)}\`.`,
      callEvidence(call),
      call.error?.place ?? definitionOf(call),
    );
  }
  return PASS;
}

/** Compares each function's results with the engine's. */
export function functionsAssignment(
  id: string,
  exercises: readonly Exercise[],
): Assignment<Runner> {
  return {
    id,
    title: id,
    fileName: `${id}.py`,
    prepare: (runner) => runner,
    checks: exercises.map((exercise) => ({
      id: exercise.name,
      label: `${exercise.name} gives the engine's answers`,
      parts: [{ id: 'cases', judge: (runner) => judgeExercise(runner, exercise) }],
    })),
  };
}
