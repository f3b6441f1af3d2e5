// Reads a student's Python with a parser, which also copes with a file that Python rejects.
import { parser } from '@lezer/python';
import { linesOf, modulesOf } from '../python/program.ts';
import type { Place, Program } from '../python/protocol.ts';

/** A piece of code, without its comments. */
export interface Node {
  /** As `@lezer/python` names it, such as `CallExpression`. */
  readonly kind: string;
  readonly text: string;
  /** Where the text starts, in characters. */
  readonly from: number;
  readonly place: Place;
  readonly parent: Node | undefined;
  readonly children: readonly Node[];
}

/** Every node of some code, each before those inside it. */
export function parse(source: string, file = ''): Node[] {
  const nodes: Node[] = [];
  const open: (Node & { children: Node[] })[] = [];
  let [line, counted] = [1, 0];
  parser.parse(source).iterate({
    enter({ name: kind, from, to }) {
      if (kind === 'Comment') return false;
      for (; counted < from; counted++) line += Number(source[counted] === '\n');
      const parent = open.at(-1);
      const text = source.slice(from, to);
      const node = { kind, text, from, place: { file, line }, parent, children: [] };
      parent?.children.push(node);
      nodes.push(node);
      open.push(node);
      return true;
    },
    leave: () => void open.pop(),
  });
  return nodes;
}

const parsed = new WeakMap<Program, Node[]>();

/** The program's nodes of these kinds, or all of them. */
export function nodesOf(program: Program, ...kinds: string[]): Node[] {
  const nodes =
    parsed.get(program) ??
    modulesOf(program).flatMap((file) => parse(linesOf(program, file).join('\n'), file));
  parsed.set(program, nodes);
  return nodes.filter(({ kind }) => kinds.length === 0 || kinds.includes(kind));
}

/** The node and everything inside it. */
export function within(node: Node): Node[] {
  return [node, ...node.children.flatMap(within)];
}

/** The nearest node of one of these kinds that this one is, or is inside. */
export function enclosing(node: Node | undefined, ...kinds: string[]): Node | undefined {
  return !node || kinds.includes(node.kind) ? node : enclosing(node.parent, ...kinds);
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

export function nameOfDefinition({ children }: Node): string | undefined {
  return children.find(({ kind }) => kind === 'VariableName')?.text;
}

export function definitionsOf(program: Program, name: string): Node[] {
  return nodesOf(program, 'FunctionDefinition').filter((node) => nameOfDefinition(node) === name);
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
