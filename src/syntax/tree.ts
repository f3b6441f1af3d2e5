// A parsed file, and the ways to move through it.
import type { Place } from '../python/protocol.ts';
import type { Span } from './tokens.ts';

/** A piece of code, without its comments. */
export interface Node extends Span {
  /** Such as `CallExpression`. A keyword, a bracket or a comma is its own kind. */
  readonly kind: string;
  readonly text: string;
  readonly place: Place;
  readonly parent: Node | undefined;
  readonly before: Node | undefined;
  readonly after: Node | undefined;
  readonly children: readonly Node[];
}

/** The node and everything inside it, each before its own children. */
export function within(node: Node): Node[] {
  const found: Node[] = [];
  (function visit(each: Node): void {
    found.push(each);
    each.children.forEach(visit);
  })(node);
  return found;
}

/** The nearest node around this one whose kind matches. */
export function around({ parent }: Node, kind: RegExp): Node | undefined {
  while (parent && !kind.test(parent.kind)) parent = parent.parent;
  return parent;
}

export function isWithin(inner: Span, outer: Span): boolean {
  return inner.from >= outer.from && inner.to <= outer.to;
}

export function childOf(node: Node | undefined, kind: string): Node | undefined {
  return node?.children.find((child) => child.kind === kind);
}

/** The name that a definition gives, or that a call starts with. */
export function nameOf(node: Node | undefined): string {
  return childOf(node, 'VariableName')?.text ?? '';
}

export function statementsOf(body: Node | undefined): Node[] {
  return body?.children.filter(({ kind }) => /Statement|Definition/.test(kind)) ?? [];
}

/** `pass`, `...` or a docstring. */
export function isFiller({ kind, children }: Node): boolean {
  const isText = kind === 'ExpressionStatement' && /String|\.\.\./.test(children[0]?.kind ?? '');
  return isText || kind === 'PassStatement';
}
