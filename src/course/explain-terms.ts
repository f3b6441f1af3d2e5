import type { HastNode, HastPluginDefinition, HastVisitorContext } from 'satteri';
import { GLOSSARY, type Term } from './glossary.ts';

type Element = Extract<HastNode, { type: 'element' }>;
type Content = Element['children'][number];

/** Controls and headings stay plain. The lesson parts here are folded away, or ask a question. */
const LEFT_ALONE =
  /^(a|button|summary|label|pre|kbd|h\d|th|Compare|Spoiler|Prediction|TryIt|Task|Part|Hint)$/;

const text = (value: string): Content => ({ type: 'text', value });

function element(tagName: string, properties: Element['properties'], children: Content[]): Element {
  return { type: 'element', tagName, properties, children };
}

function nameOf(node: Readonly<HastNode>): string {
  return 'tagName' in node ? node.tagName : ('name' in node && node.name) || '';
}

/** A button that opens the meaning with no script. A line never breaks before `after`. */
function explained(term: Term, label: Content, after = ''): Element {
  const id = `term-${GLOSSARY.indexOf(term)}`;
  const meaning = term.meaning
    .split('`')
    .map((part, index) => (index % 2 ? element('code', {}, [text(part)]) : text(part)));
  return element('span', { class: 'term' }, [
    element('button', { popovertarget: id }, [label]),
    element('span', { id, class: 'card', popover: 'auto' }, meaning),
    text(after),
  ]);
}

/** Takes each term that it explains out of `unmet`. */
function explainWords(value: string, unmet: Set<Term>): Content[] {
  const [first] = [...unmet]
    .flatMap((term) => {
      const found =
        term.words && RegExp(`(?<![\\w-])(${term.words})(?![\\w-])(\\S*)`, 'i').exec(value);
      return found ? [{ term, found }] : [];
    })
    .sort((one, other) => one.found.index - other.found.index);
  if (!first) return [text(value)];
  const { 0: whole, 1: word = '', 2: after, index } = first.found;
  unmet.delete(first.term);
  return [
    text(value.slice(0, index)),
    explained(first.term, text(word), after),
    ...explainWords(value.slice(index + whole.length), unmet),
  ];
}

function visit(node: Readonly<HastNode>, unmet: Set<Term>, context: HastVisitorContext): void {
  if (node.type === 'text') {
    const parts = explainWords(node.value, unmet);
    if (parts.length > 1) context.replaceNode(node, parts);
  } else if (nameOf(node) === 'code') {
    const code = context.textContent(node);
    const term = [...unmet].find((each) => each.code === code.replace(/\((\.\.\.)?\)$/, ''));
    if (!term) return;
    unmet.delete(term);
    context.replaceNode(node, explained(term, element('code', {}, [text(code)])));
  } else if ('children' in node && !LEFT_ALONE.test(nameOf(node))) {
    for (const child of node.children) visit(child, unmet, context);
  }
}

/** Gives the first use of each glossary term in a lesson its meaning. */
export const explainTerms: HastPluginDefinition = {
  name: 'explain-terms',
  before: (root, context) => visit(root, new Set(GLOSSARY), context),
};
