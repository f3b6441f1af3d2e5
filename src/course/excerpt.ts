// Finds a named piece of a source file.
import { parser } from '@lezer/python';

type SyntaxNode = ReturnType<typeof parser.parse>['topNode'];

/** Where each piece of Python of one kind is, such as every `Comment`. */
function nodesOf(source: string, kind: string): SyntaxNode[] {
  const nodes: SyntaxNode[] = [];
  parser
    .parse(source)
    .iterate({ enter: ({ name, node }) => void (name === kind && nodes.push(node)) });
  return nodes;
}

const textOf = (source: string, { from, to }: SyntaxNode): string => source.slice(from, to);

/** The imports that are outside every block. */
export function importsIn(source: string): string[] {
  const imports = parser.parse(source).topNode.getChildren('ImportStatement');
  return imports.map((node) => textOf(source, node));
}

/** A top-level function. The reader has its docstring in their editor, so that is left out. */
function functionExcerpt(source: string, name: string): string | null {
  const found = nodesOf(source, 'FunctionDefinition').find((node) => {
    const id = node.getChild('VariableName');
    return id && textOf(source, id) === name && indentAt(source, node.from) === 0;
  });
  if (!found) return null;
  // The parser puts a function's last comments after it.
  let last = found;
  while (last.nextSibling && indentAt(source, last.nextSibling.from) > 0) last = last.nextSibling;
  const first = found.getChild('Body')?.getChild('Statement');
  const docstring = first?.name === 'ExpressionStatement' && first.getChild('String');
  if (!docstring) return source.slice(found.from, last.to).trimEnd();
  const head = source.slice(found.from, docstring.from).trimEnd();
  return (head + source.slice(docstring.to, last.to)).trimEnd();
}

function indentAt(source: string, position: number): number {
  return position - source.slice(0, position).lastIndexOf('\n') - 1;
}

/** A function by its name, or the paragraph that a comment such as `# 6. End game` opens. */
export function pythonExcerpt(source: string, name: string): string | null {
  if (!name.startsWith('#')) return functionExcerpt(source, name);
  const comment = nodesOf(source, 'Comment').find((node) => textOf(source, node).startsWith(name));
  if (!comment) return null;
  const indent = indentAt(source, comment.from);
  const [paragraph = ''] = source.slice(comment.from - indent).split(/\n\s*\n/);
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
