import { parser } from '@lezer/python';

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
  return parser
    .parse(source)
    .topNode.getChildren('Statement')
    .map((node) => {
      const [names, parameters]: [string[], string[]] = [[], []];
      node.cursor().iterate((each) => {
        if (each.name !== 'VariableName') return;
        const list = each.node.parent?.name === 'ParamList' ? parameters : names;
        list.push(source.slice(each.from, each.to));
      });
      const text = source.slice(node.from, node.to).trimEnd();
      const isImport = node.name === 'ImportStatement';
      const defines = !DEFINING.test(node.name) ? [] : isImport ? names : names.slice(0, 1);
      const uses = isImport ? [] : names.filter((name) => !parameters.includes(name));
      return { kind: node.name, from: node.from, text, defines, uses };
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
