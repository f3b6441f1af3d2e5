// Finds a named piece of a source file.
import { parse } from '../syntax/parse.ts';
import { childOf, nameOf, statementsOf } from '../syntax/tree.ts';

/** The imports that are outside every block. */
export function importsIn(source: string): string[] {
  return statementsOf(parse(source)[0])
    .filter(({ kind }) => kind === 'ImportStatement')
    .map(({ text }) => text);
}

/** A top-level function. The reader has its docstring in their editor, so that is left out. */
function functionExcerpt(source: string, name: string): string | null {
  const found = parse(source).find(
    (node) =>
      node.kind === 'FunctionDefinition' &&
      nameOf(node) === name &&
      indentAt(source, node.from) === 0,
  );
  if (!found) return null;
  const [lastComments = ''] = /^(\s*[ \t]#.*)*/.exec(source.slice(found.to)) ?? [];
  const docstring = statementsOf(childOf(found, 'Body'))[0]?.children[0];
  if (docstring?.kind !== 'String') return found.text + lastComments;
  const head = source.slice(found.from, docstring.from).trimEnd();
  return head + source.slice(docstring.to, found.to) + lastComments;
}

function indentAt(source: string, position: number): number {
  return position - source.slice(0, position).lastIndexOf('\n') - 1;
}

/** A function by its name, or the paragraph that a comment such as `# 6. End game` opens. */
export function pythonExcerpt(source: string, name: string): string | null {
  if (!name.startsWith('#')) return functionExcerpt(source, name);
  const strings = parse(source).filter(({ kind }) => kind.endsWith('String'));
  let start = source.indexOf(name);
  while (strings.some(({ from, to }) => from < start && start < to))
    start = source.indexOf(name, start + 1);
  if (start < 0) return null;
  const indent = indentAt(source, start);
  const [paragraph = ''] = source.slice(start - indent).split(/\n\s*\n/);
  return paragraph
    .split('\n')
    .map((line) => line.slice(indent))
    .join('\n')
    .trimEnd();
}

/** The engine is formatted, so a function ends at the first brace on the margin. */
export function typeScriptExcerpt(source: string, name: string): string | null {
  const start = source.indexOf(`export function ${name}(`);
  if (start < 0) return null;
  return source.slice(start + 'export '.length, source.indexOf('\n}\n', start) + '\n}'.length);
}

export interface Example {
  readonly code: string;
  /** What it prints, ending in the exception's name if it raises one. Tests run it to be sure. */
  readonly output: string;
}

/** An example file is its code, then `# Output:` and the output as comments. */
export function splitExample(source: string): Example | null {
  const [code = '', output] = source.split('# Output:\n');
  if (output === undefined) return null;
  return { code: code.trimEnd(), output: output.replaceAll(/^# ?/gm, '').trimEnd() };
}
