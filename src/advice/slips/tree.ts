// The parse tree as plain objects, without its comments.
import { parser } from '@lezer/python';
import { remembered } from '../../checker/remembered.ts';
import type { Span } from './slip.ts';

export interface Node extends Span {
  readonly type: string;
  readonly text: string;
  readonly parent: Node | undefined;
  readonly before: Node | undefined;
  after: Node | undefined;
  readonly children: Node[];
}

/** A part of the source, parsed by itself. */
export interface Parsed {
  readonly tree: ReturnType<typeof parser.parse>;
  readonly offset: number;
}

/** Where the grammar first gave up, if it did. */
export function errorIn(tree: Parsed['tree']): number | undefined {
  const cursor = tree.cursor();
  while (cursor.next()) if (cursor.type.isError) return cursor.from;
  return undefined;
}

// Recovering from an error is the slowest part of parsing, and a broken section is not read anyway.
const strictParser = parser.configure({ strict: true });

const MOST_REMEMBERED = 200;

/** Nothing if the grammar rejects the code. Between two readings, most of a file stays the same. */
export const treeOf = remembered((code: string): Parsed['tree'] | undefined => {
  try {
    return strictParser.parse(code);
  } catch {
    return undefined;
  }
}, MOST_REMEMBERED);

/** One `Script` for all the parts, then every node in the order of the source. */
export function nodesOf(source: string, parts: readonly Parsed[]): Node[] {
  const nodes: Node[] = [];
  let parent: Node | undefined;
  function open(type: string, from: number, to: number): void {
    const before = parent?.children.at(-1);
    const text = source.slice(from, to);
    const node = { type, from, to, text, parent, before, after: undefined, children: [] };
    if (before) before.after = node;
    parent?.children.push(node);
    nodes.push(node);
    parent = node;
  }
  open('Script', 0, source.length);
  for (const { tree, offset } of parts) {
    tree.iterate({
      enter({ name, from, to }) {
        if (name !== 'Script' && name !== 'Comment') open(name, offset + from, offset + to);
        return name !== 'Comment';
      },
      leave: () => void (parent = parent?.parent ?? parent),
    });
  }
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
