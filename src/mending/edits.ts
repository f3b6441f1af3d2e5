import type { Change, Fault } from '../checker/report.ts';
import { linesOf, modulesOf, programOf } from '../python/program.ts';
import type { Files, Program, RunPython, TraceStep } from '../python/protocol.ts';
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

const KINDS: readonly (readonly [RegExp, string])[] = [
  [/^['"]/, 'str'],
  [/^-?\d+$/, 'int'],
  [/^(True|False)$/, 'bool'],
  [/^[[(]/, 'list'],
  [/^\{(\}|.*: )/, 'dict'],
  [/^(\{|set\()/, 'set'],
];

/** What each variable last held in the failing game. */
function kindsIn(steps: readonly TraceStep[]): Record<string, string> {
  const variables = steps.flatMap(({ globals, locals }) => [...globals, ...locals]);
  const reprs = new Map(variables.map(({ name, repr }) => [name, repr]));
  return Object.fromEntries(
    [...reprs].flatMap(([name, repr]) => {
      const kind = KINDS.find(([pattern]) => pattern.test(repr));
      return kind ? [[name, kind[1]]] : [];
    }),
  );
}

/** Small edits to the program, from Python's own parser. */
export async function proposeEdits(
  program: Program,
  { expected, evidence }: Fault,
  steps: readonly TraceStep[],
  run: RunPython,
): Promise<Edit[]> {
  const files = modulesOf(program).filter((file) => linesOf(program, file).length <= MOST_LINES);
  const sources = Object.fromEntries(
    files.map((file) => [file, linesOf(program, file).join('\n')]),
  );
  const wanted = `${expected} ${evidence.call?.text ?? ''}`;
  const clues = {
    kinds: kindsIn(steps),
    numbers: [...new Set(expected.match(/\d+/g))].slice(0, 4).map(Number),
    strings: [...new Set(wanted.match(/(?<=')[^',:]{1,20}(?=')|\w+(?=\()/g))],
  };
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
