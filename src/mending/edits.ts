import { contentOf, nodeFor, parse } from '../checker/code.ts';
import type { Change, Fault } from '../checker/report.ts';
import { linesOf, modulesOf, programOf } from '../python/program.ts';
import type { Files, Json, Program, RunPython, TraceStep } from '../python/protocol.ts';
import type { SlipKind } from './slips.ts';

/** See `Edit` in python/harness/mending/source.py. */
export interface Edit {
  readonly file: string;
  readonly kind: SlipKind;
  readonly names: readonly string[];
  readonly cost: number;
  readonly line: number;
  readonly start: number;
  readonly end: number;
  readonly added: readonly string[];
}

const PROPOSER = programOf('propose.py', 'from _harness.mending import propose');
/** Edits to a longer file would use up the budget before the likely ones had been tried. */
const MOST_LINES = 600;

/** The type of a value, by the kind of node that its repr is. */
const KINDS: Readonly<Record<string, string>> = {
  String: 'str',
  Number: 'int',
  UnaryExpression: 'int',
  Boolean: 'bool',
  ArrayExpression: 'list',
  TupleExpression: 'list',
  DictionaryExpression: 'dict',
  SetExpression: 'set',
};
const MOST_NUMBERS = 4;
const LONGEST_STRING = 20;

/** What each variable last held in the failing game. */
function kindsIn(steps: readonly TraceStep[]): Record<string, string> {
  const variables = steps.flatMap(({ globals, locals }) => [...globals, ...locals]);
  const reprs = new Map(variables.map(({ name, repr }) => [name, repr]));
  return Object.fromEntries(
    [...reprs].flatMap(([name, repr]) => {
      const kind = repr === 'set()' ? 'set' : KINDS[nodeFor(repr)?.kind ?? ''];
      return kind ? [[name, kind]] : [];
    }),
  );
}

function leavesOf(value: Json | readonly Json[] | undefined): Json[] {
  if (value === undefined) return [];
  if (typeof value !== 'object' || value === null) return [value];
  return (value instanceof Array ? value : Object.entries(value).flat()).flatMap(leavesOf);
}

/** The numbers and strings that a fault is about, which an edit may need to write. */
function literalsIn({ values, evidence: { call } }: Fault): {
  numbers: number[];
  strings: string[];
} {
  const wanted = leavesOf(values?.wanted);
  const called = parse(call?.text ?? '').filter(
    ({ kind }) => kind === 'String' || kind === 'VariableName',
  );
  const strings = [...(call ? wanted : []), ...called.map(contentOf)].filter(
    (each) => typeof each === 'string',
  );
  return {
    numbers: [...new Set(wanted.filter((each) => typeof each === 'number'))].slice(0, MOST_NUMBERS),
    strings: [...new Set(strings)].filter(({ length }) => length > 0 && length <= LONGEST_STRING),
  };
}

/** Small edits to the program, from Python's own parser. */
export async function proposeEdits(
  program: Program,
  fault: Fault,
  steps: readonly TraceStep[],
  run: RunPython,
): Promise<Edit[]> {
  const files = modulesOf(program).filter((file) => linesOf(program, file).length <= MOST_LINES);
  const sources = Object.fromEntries(
    files.map((file) => [file, linesOf(program, file).join('\n')]),
  );
  const clues = { kinds: kindsIn(steps), ...literalsIn(fault) };
  const calls = [{ code: 'propose(sources, clues)', values: { sources, clues } }];
  const [result] = await run([{ program: PROPOSER, lines: [], seed: 0, calls }]);
  const json = result?.calls[0]?.value?.json;
  return typeof json === 'string' ? (JSON.parse(json) as Edit[]) : [];
}

export function changeOf(program: Program, { file, start, end, added }: Edit): Change {
  return { file, line: start, removed: linesOf(program, file).slice(start - 1, end - 1), added };
}

/** The one file that differs after the edit. */
export function editedFile(program: Program, { file, start, end, added }: Edit): Files {
  return {
    [file]: linesOf(program, file)
      .toSpliced(start - 1, end - start, ...added)
      .join('\n'),
  };
}
