import { parse } from '../syntax/parse.ts';
import { within } from '../syntax/tree.ts';

interface Statement {
  readonly kind: string;
  readonly from: number;
  readonly text: string;
  /** The top-level names that it gives a value. */
  readonly defines: readonly string[];
  /** The names that it needs from outside itself. */
  readonly uses: readonly string[];
}

const DEFINING = /^((Function|Class)Definition|(Import|Assign|Decorated)Statement)$/;

function statementsOf(source: string): Statement[] {
  return (parse(source)[0]?.children ?? []).map((node) => {
    const { kind, from, text } = node;
    const variables = within(node).filter((each) => each.kind === 'VariableName');
    const parameters = variables.filter(({ parent }) => parent?.kind === 'ParamList');
    const names = variables.filter((each) => !parameters.includes(each)).map((each) => each.text);
    const isImport = kind === 'ImportStatement';
    const defines = !DEFINING.test(kind) ? [] : isImport ? names : names.slice(0, 1);
    const uses = isImport ? [] : names.filter((name) => !parameters.some((p) => p.text === name));
    return { kind, from, text, defines, uses };
  });
}

/** The text of each top-level function, by name. */
export function functionsIn(source: string): Map<string, string> {
  const functions = statementsOf(source).filter(({ kind }) => kind === 'FunctionDefinition');
  return new Map(functions.map(({ defines, text }) => [defines[0] ?? '', text]));
}

/**
 * `source` with those of the named functions that it lacks, copied from `earlier` with the helpers,
 * constants and imports that they use. They go above its first function.
 */
export function carryFunctions(source: string, earlier: string, names: readonly string[]): string {
  const present = statementsOf(source);
  const offered = statementsOf(earlier);
  const wanted = new Set(names);
  const carried = new Set<Statement>();
  // A set's loop also visits what is added on the way.
  for (const name of wanted) {
    if (present.some(({ defines }) => defines.includes(name))) continue;
    for (const statement of offered.filter(({ defines }) => defines.includes(name))) {
      carried.add(statement);
      for (const used of statement.uses) wanted.add(used);
    }
  }
  const added = offered.filter((each) => carried.has(each)).map(({ text }) => `${text}\n\n\n`);
  const place = present.find(({ kind }) => kind === 'FunctionDefinition')?.from ?? 0;
  return source.slice(0, place) + added.join('') + source.slice(place);
}
