// The parse tree as plain objects, without its comments.
import { parser } from '@lezer/python';
import type { Span } from './slip.ts';

export interface Node extends Span {
  readonly type: string;
  readonly text: string;
  readonly parent: Node | undefined;
  readonly before: Node | undefined;
  after?: Node;
  readonly children: Node[];
}

/** Every node, in the order of the source. An error has the type `⚠`. */
export function nodesOf(source: string): Node[] {
  const nodes: Node[] = [];
  let parent: Node | undefined;
  parser.parse(source).iterate({
    enter({ name: type, from, to }) {
      if (type === 'Comment') return false;
      const before = parent?.children.at(-1);
      const node = { type, from, to, text: source.slice(from, to), parent, before, children: [] };
      if (before) before.after = node;
      parent?.children.push(node);
      nodes.push(node);
      parent = node;
      return true;
    },
    leave: () => void (parent = parent?.parent),
  });
  return nodes;
}

/** The nearest node around this one whose type matches. */
export function around({ parent }: Node, type: RegExp): Node | undefined {
  while (parent && !type.test(parent.type)) parent = parent.parent;
  return parent;
}

export function isWithin(inner: Span, outer: Span): boolean {
  return inner.from >= outer.from && inner.to <= outer.to;
}

export function descendants(node: Node): Node[] {
  const nodes = [...node.children];
  for (const each of nodes) for (const child of each.children) nodes.push(child);
  return nodes;
}

export function childOf(node: Node | undefined, type: string): Node | undefined {
  return node?.children.find((child) => child.type === type);
}

export function nameOf(definition: Node | undefined): string {
  return childOf(definition, 'VariableName')?.text ?? '';
}

export function statementsOf(body: Node | undefined): Node[] {
  return body?.children.filter(({ type }) => /Statement|Definition/.test(type)) ?? [];
}

/** `pass`, `...` or a docstring. */
export function isFiller({ type, children }: Node): boolean {
  const isText = type === 'ExpressionStatement' && /String|Ellipsis/.test(children[0]?.type ?? '');
  return isText || type === 'PassStatement';
}
