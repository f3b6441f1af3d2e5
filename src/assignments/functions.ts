import type { Assignment } from '../checker/assignment.ts';
import {
  callEvidence,
  callsOf,
  definitionOf,
  hasPrinted,
  isUndefined,
  nameOf,
  type Call,
} from '../checker/calls.ts';
import { failed, mistakeBehind, PASS, type Finding } from '../checker/finding.ts';
import type { Runner } from '../checker/runner.ts';
import { explainError } from '../python/explain-error.ts';
import type { FunctionCall, Json, PythonValue, RunEvent } from '../python/protocol.ts';
import { repr } from '../python/repr.ts';

/** One call from a lesson's cases.py, with what the lesson's solution.py made of it. */
export interface Case {
  readonly call: FunctionCall;
  readonly returns: PythonValue;
  /** Only for a call that prints and returns nothing. */
  readonly prints?: string;
}

export const LOAD_ONLY = { seed: 1, lines: [] };

const TITLES = {
  missing: (name: string) => `\`${name}\` cannot be called`,
  raises: (name: string) => `\`${name}\` stops with an error`,
  'keeps-asking': (name: string) => `\`${name}\` keeps asking`,
  'returns-none': (name: string) => `\`${name}\` returns nothing`,
  'prints-wrong': (name: string) => `\`${name}\` does not print the right text`,
  wrong: (name: string) => `\`${name}\` gives a wrong answer`,
};

const SAYS = {
  keepName: "Keep the function's name and parameters as the starter has them.",
  printIsNotReturn: 'It printed something. `print` shows a value, and only `return` hands it back.',
  loads: 'The file should load without an error.',
  label: (name: string) => `${name} gives the right answers`,
};

/** What was printed, with each run of spaces and line ends as one space. */
export function printedWords(events: readonly RunEvent[]): string {
  const printed = events.map((event) => (event.kind === 'output' ? event.text : '')).join('');
  return printed.trim().replaceAll(/\s+/g, ' ');
}

/** The same text for equal values, in whatever order their keys were added. */
function textOf(json: Json): string {
  if (json === null || typeof json !== 'object') return JSON.stringify(json);
  if (Array.isArray(json)) return `[${json.map(textOf).join()}]`;
  const pairs = Object.entries(json).map((pair) => textOf(pair));
  return `{${pairs.sort().join()}}`;
}

function isSame(value: PythonValue, wanted: PythonValue): boolean {
  // JSON holds neither None nor an object of the student's own class.
  if (wanted.json === null) return value.repr === wanted.repr;
  const [found, right] = [value, wanted].map(({ json }) =>
    wanted.type.endsWith('set') && Array.isArray(json) ? json.map(textOf).sort() : json,
  );
  return textOf(found ?? null) === textOf(right ?? null);
}

function diagnose(call: Call, { returns, prints }: Case): [keyof typeof TITLES, string?] | null {
  const { error, value, events } = call;
  if (isUndefined(call)) return ['missing', SAYS.keepName];
  if (error) return ['raises', explainError(error) ?? undefined];
  if (call.ending.kind === 'waiting') return ['keeps-asking'];
  if (prints !== undefined) return printedWords(events) === prints ? null : ['prints-wrong'];
  if (value && isSame(value, returns)) return null;
  if (value && value.type !== 'NoneType') return ['wrong'];
  return ['returns-none', hasPrinted(call) && !call.call.lines ? SAYS.printIsNotReturn : undefined];
}

/** `written` is the wanted value as Python writes it. It is null for a call that should print. */
function expectation(facts: {
  wanted: Json;
  written: string | null;
  lines: readonly string[];
}): string {
  const { wanted, written, lines } = facts;
  if (written === null && typeof wanted === 'string') return `It should print \`${wanted}\`.`;
  return lines.length > 0
    ? `Given the answers \`${repr(lines)}\`, it should return \`${written}\`.`
    : `It should return \`${written}\`.`;
}

async function judgeCases(runner: Runner, name: string, cases: readonly Case[]): Promise<Finding> {
  const run = await runner.run({ ...LOAD_ONLY, calls: cases.map(({ call }) => call) });
  for (const call of callsOf(run)) {
    if (run.ending.kind === 'error' && call.error?.place === null) {
      const { error } = run.ending;
      const evidence = { events: run.events, error, replay: { ...LOAD_ONLY, calls: [] } };
      return failed({ ...mistakeBehind(error), expected: SAYS.loads }, evidence);
    }
    const wanted = cases[call.index];
    const diagnosis = wanted && diagnose(call, wanted);
    if (!diagnosis) continue;
    const [kind, cause] = diagnosis;
    const { prints, returns } = wanted;
    return failed(
      {
        id: `${name.replaceAll('_', '-')}-${kind}`,
        title: TITLES[kind](name),
        cause,
        cure: null,
        expected: expectation,
      },
      callEvidence(call),
      {
        wanted: prints ?? returns.json,
        got: prints === undefined ? (call.value?.json ?? null) : printedWords(call.events),
        written: prints === undefined ? returns.repr : null,
        lines: call.call.lines ?? [],
      },
      call.error?.place ?? definitionOf(call),
    );
  }
  return PASS;
}

/** One check for each function that the cases call. */
export function functionChecks(cases: readonly Case[]): Assignment<Runner>['checks'] {
  return [...new Set(cases.map(({ call }) => nameOf(call)))].map((name) => {
    const own = cases.filter(({ call }) => nameOf(call) === name);
    return {
      id: name,
      label: SAYS.label(name),
      parts: [{ id: 'cases', judge: (runner) => judgeCases(runner, name, own) }],
    };
  });
}
