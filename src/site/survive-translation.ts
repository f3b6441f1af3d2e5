// A browser's Translate puts nodes of its own in place of text nodes, and Preact goes on writing
// to the old ones. So when an element's content changes, it gets Preact's nodes back, and the
// browser translates them afresh. Content that has not changed is left alone, and does not flicker.
import { options, type VNode } from 'preact';
// First, so that the page is put right before any layout effect reads it.
import 'preact/hooks';
import { NEVER_TRANSLATED } from './never-translated.ts';

/** With Preact's own links: to the DOM node, the children, the parent and the component. */
interface Rendered {
  readonly type: unknown;
  readonly props: string | { readonly translate?: boolean };
  readonly __e: Node;
  readonly __k: readonly (Rendered | null)[] | null;
  readonly __: Rendered | null;
  readonly __c: { readonly __P: Element };
}

type Content = readonly (readonly [node: Node, text: string | null])[];

const lastContent = new WeakMap<Element, Content>();

function contentOf(parent: Rendered): Content {
  return (parent.__k ?? []).flatMap((child): Content => {
    if (!child) return [];
    if (typeof child.type === 'function') return contentOf(child);
    return [[child.__e, child.type ? null : `${child.props as string}`]];
  });
}

function isSame(now: Content, before: Content): boolean {
  return (
    now.length === before.length &&
    now.every(([node, text], index) => node === before[index]?.[0] && text === before[index][1])
  );
}

/** Preact may name a node that has left the element. `putBack` then mends the order. */
function insertBefore<Added extends Node>(this: Element, node: Added, next: Node | null): Added {
  Node.prototype.insertBefore.call(this, node, next?.parentNode === this ? next : null);
  return node;
}

/** Moves as little as it can, because an element that is moved loses the focus. */
function putBack(element: Element, content: Content): void {
  const own = new Set(content.map(([node]) => node));
  for (const node of [...element.childNodes]) if (!own.has(node)) node.remove();
  let next = element.firstChild;
  for (const [node, text] of content) {
    if (text !== null && node.nodeValue !== text) node.nodeValue = text;
    if (node === next) next = next.nextSibling;
    else element.insertBefore(node, next);
  }
}

function keepCurrent(element: Element, parent: Rendered): void {
  const [content, before] = [contentOf(parent), lastContent.get(element)];
  if (before && !isSame(content, before)) putBack(element, content);
  if (content.some(([, text]) => text !== null)) {
    lastContent.set(element, content);
    element.insertBefore = insertBefore;
  } else lastContent.delete(element);
}

const hooks = options as typeof options & { __c?: (root: Rendered, queue: unknown) => void };
const [diffed, committed] = [hooks.diffed?.bind(hooks), hooks.__c];

hooks.diffed = (vnode: VNode) => {
  const rendered = vnode as unknown as Rendered;
  if (typeof vnode.type === 'string') {
    const element = rendered.__e as HTMLElement;
    // Set here, because waking an island sets no attributes.
    const isKept = (rendered.props as { translate?: boolean }).translate === false;
    if (isKept || NEVER_TRANSLATED.includes(vnode.type)) element.translate = false;
    keepCurrent(element, rendered);
  }
  diffed?.(vnode);
};

// A component that renders by itself changes the content of an element that is not compared.
hooks.__c = (root, queue) => {
  let parent = root;
  while (parent.__ && typeof parent.type !== 'string') parent = parent.__;
  keepCurrent(root.__c.__P, parent);
  committed?.(root, queue);
};
