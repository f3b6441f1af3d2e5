// What a student's program says, found without running it.
import { linesOf, modulesOf } from '../python/program.ts';
import type { Program } from '../python/protocol.ts';
import { parse } from '../syntax/parse.ts';
import { nameOf, within, type Node } from '../syntax/tree.ts';

const parsed = new WeakMap<Program, Node[]>();

/** The program's nodes of these kinds, or all of them. */
export function nodesOf(program: Program, ...kinds: string[]): Node[] {
  const nodes =
    parsed.get(program) ??
    modulesOf(program).flatMap((file) => parse(linesOf(program, file).join('\n'), file));
  parsed.set(program, nodes);
  return nodes.filter(({ kind }) => kinds.length === 0 || kinds.includes(kind));
}

/** The one expression or statement that this text is. */
function nodeFor(source: string): Node | undefined {
  const statement = parse(source)[1];
  return statement?.kind === 'ExpressionStatement' ? statement.children[0] : statement;
}

function isLike(node: Node | undefined, pattern: Node): boolean {
  if (pattern.text === '_') return true;
  if (node?.kind !== pattern.kind || node.children.length !== pattern.children.length) return false;
  if (pattern.children.length === 0) return node.text === pattern.text;
  return pattern.children.every((child, index) => isLike(node.children[index], child));
}

/** Where the program has code like this, however it is spaced. `_` stands for any expression. */
export function find(program: Program, ...patterns: string[]): Node[] {
  const wanted = patterns.flatMap((pattern) => nodeFor(pattern) ?? []);
  return nodesOf(program).filter((node) => wanted.some((pattern) => isLike(node, pattern)));
}

export function contains(program: Program, ...patterns: string[]): boolean {
  return find(program, ...patterns).length > 0;
}

/** Whether such a value is worked out on a line of its own, and so thrown away. */
export function discards(program: Program, pattern: string): boolean {
  return find(program, pattern).some(({ parent }) => parent?.kind === 'ExpressionStatement');
}

export function definitionsOf(program: Program, name: string): Node[] {
  return nodesOf(program, 'FunctionDefinition').filter((node) => nameOf(node) === name);
}

/** The variables and fields that an assignment gives a value. */
export function targetsOf({ children }: Node): string[] {
  const sign = children.findLastIndex(({ kind }) => kind === 'AssignOp');
  return children
    .slice(0, sign)
    .flatMap(within)
    .filter(({ kind }) => kind === 'VariableName' || kind === 'PropertyName')
    .map(({ text }) => text);
}

/** What stands between a string's quotes. */
export function contentOf({ text }: Node): string {
  return text.replaceAll(/^[a-z]*['"]+|['"]+$/gi, '');
}

/** The packages that the program imports. */
export function importsOf(program: Program): string[] {
  return nodesOf(program, 'ImportStatement').flatMap(({ children }) => {
    const leads = children[0]?.kind === 'from' ? ['from'] : ['import', ','];
    return children
      .filter((_, index) => leads.includes(children[index - 1]?.kind ?? ''))
      .map(({ text }) => text);
  });
}
