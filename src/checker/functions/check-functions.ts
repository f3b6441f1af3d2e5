import type { Json } from '../../python/protocol.ts';
import { pythonText } from '../call-text.ts';
import { callEvidence, callsOf, definitionLine, hasPrinted, type Call } from '../calls.ts';
import { failed, findingOf, PASS, reportOf, unchecked, type Finding } from '../finding.ts';
import { isUndefined } from '../../assignments/hangman/judges/definitions.ts';
import { judgeRunaway, mistakeBehind } from '../../assignments/hangman/judges/runs.ts';
import type { CheckContext, Report } from '../report.ts';
import { createRunner, Halt, type Runner } from '../runner.ts';
import type { Example, Exercise } from './exercise.ts';

const LOAD = { seed: 1, lines: [] };

type Diagnosis = [kind: string, title: string, cause: string];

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

async function judgeExercise(runner: Runner, lesson: string, exercise: Exercise): Promise<Finding> {
  const { name, examples } = exercise;
  const calls = examples.map(({ args, lines }) => ({ name, args, ...(lines && { lines }) }));
  for (const call of callsOf(await runner({ ...LOAD, calls }))) {
    const example = examples[call.index];
    const diagnosis = example && diagnose(call, example, exercise);
    if (!diagnosis) continue;
    const [kind, title, cause] = diagnosis;
    const id = `${name.replaceAll('_', '-')}-${kind}`;
    const it = example.lines ? `Given the answers \`${pythonText([...example.lines])}\`, it` : 'It';
    return failed(
      { id, lesson, title: `\`${name}\` ${title}`, cause },
      `${it} should return \`${pythonText(example.wanted)}\`.`,
      callEvidence(call),
      call.error?.line ?? definitionLine(call),
    );
  }
  return PASS;
}

/** A file that breaks on loading has one fault, however many functions that hides. */
async function loadingFault(runner: Runner, lesson: string): Promise<Finding | undefined> {
  const { ending, events, request } = await runner({ ...LOAD, calls: [] });
  if (ending.kind !== 'error') return undefined;
  const { error } = ending;
  const expected = 'The file should load without an error.';
  return failed({ ...mistakeBehind(error), lesson }, expected, { events, error, replay: request });
}

/** Compares each function's results with the engine's. */
export async function checkFunctions(
  lesson: string,
  exercises: readonly Exercise[],
  source: string,
  context: CheckContext,
): Promise<Report> {
  const runner = createRunner(source, context);
  const findings: Finding[] = [];
  try {
    for (const exercise of exercises) {
      const finding = await findingOf(() => judgeExercise(runner, lesson, exercise));
      const isFirstDoubt =
        finding.verdict === 'unchecked' && findings.every((each) => each === PASS);
      findings.push((isFirstDoubt ? await loadingFault(runner, lesson) : undefined) ?? finding);
    }
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
    if (error.ending.kind !== 'stopped') findings.push(judgeRunaway(error, lesson));
  }
  return reportOf(
    exercises.map(({ name }, index) => ({
      id: name,
      label: `${name} gives the engine's answers`,
      findings: [findings[index] ?? unchecked('The check was stopped.')],
    })),
  );
}
