// Lines that never run, loops that never repeat, and functions that give nothing back.
import type { Span } from '../../syntax/tokens.ts';
import type { Names } from './names.ts';
import type { Found } from './slip.ts';
import {
  around,
  childOf,
  within,
  isFiller,
  nameOf,
  statementsOf,
  type Node,
} from '../../syntax/tree.ts';

const JUMP = /^(Return|Raise|Break|Continue)Statement$/;
const LOOP = /^(For|While)Statement$/;
const FUNCTION = /^FunctionDefinition$/;

const wordOf = (statement: Node): string => statement.children[0]?.text ?? '';

/** The loop that a `break` or `continue` acts on. A loop's `else` is not part of it. */
function loopOf(node: Node): Node | undefined {
  const body = around(node, /^Body$/);
  if (!body?.parent || FUNCTION.test(body.parent.kind)) return undefined;
  return LOOP.test(body.parent.kind) && body.before?.kind !== 'else' ? body.parent : loopOf(body);
}

function has(loop: Node, kind: string): boolean {
  return within(loop).some((node) => node.kind === kind && loopOf(node) === loop);
}

/** The last jump or endless loop in the statement, if nothing can run after the statement. */
function deadEnd(statement: Node): Node | undefined {
  const { kind, children } = statement;
  if (JUMP.test(kind)) return statement;
  if (kind === 'WhileStatement' && children[1]?.text === 'True') {
    return has(statement, 'BreakStatement') ? undefined : statement;
  }
  if (kind !== 'IfStatement' || !childOf(statement, 'else')) return undefined;
  const ends = children.filter((child) => child.kind === 'Body').map(deadEndOf);
  return ends.every(Boolean) ? ends.at(-1) : undefined;
}

function deadEndOf(body: Node | undefined): Node | undefined {
  return statementsOf(body).map(deadEnd).find(Boolean);
}

const marginAt = (node: Node, source: string): Span => ({
  from: source.lastIndexOf('\n', node.from) + 1,
  to: node.from,
});

const indentOf = (node: Node, source: string): string =>
  source.slice(marginAt(node, source).from, node.from);

/** Moves the statements from `first` to the end of its block out, to line up with `owner`. */
function movedOut(first: Node, block: Node, owner: Node, source: string): [Span, string] {
  const span = { from: marginAt(first, source).from, to: block.to };
  const margin = new RegExp(`^${indentOf(first, source)}`, 'gm');
  return [span, source.slice(span.from, span.to).replace(margin, indentOf(owner, source))];
}

function* unreachable(body: Node, source: string): Generator<Found> {
  const statements = statementsOf(body).filter((each) => !isFiller(each));
  const index = statements.findIndex(deadEnd);
  const [last, next] = index < 0 ? [] : statements.slice(index);
  if (!last || !next) return;
  // A spare way out does no harm, unless it holds a second result.
  const isSecondResult =
    last.kind === 'ReturnStatement' && next.kind === last.kind && next.children[1];
  if (JUMP.test(next.kind) && !isSecondResult) return;
  if (next.kind === 'IfStatement' && body.parent?.kind === 'IfStatement' && JUMP.test(last.kind)) {
    yield ['too-deep', next, [wordOf(last)], movedOut(next, body, body.parent, source)];
    return;
  }
  const above = statements[index - 1];
  const block = above?.kind === 'IfStatement' ? above.children.at(-1) : undefined;
  const [inside] = JUMP.test(last.kind) && !deadEndOf(block) ? statementsOf(block) : [];
  if (!inside) {
    yield ['unreachable', next, [wordOf(last)]];
    return;
  }
  yield ['out-of-if', last, [wordOf(last)], [marginAt(last, source), indentOf(inside, source)]];
}

/** A test for an item in a list, below the line that adds that item. */
function* justAdded(body: Node, source: string): Generator<Found> {
  const statements = statementsOf(body);
  for (const [index, adding] of statements.entries()) {
    const [, list, item] = /^(\w+)\.(?:append|add)\((\w+)\)$/.exec(adding.text) ?? [];
    if (!list || !item) continue;
    const isTest = ({ kind, children }: Node): boolean =>
      kind === 'IfStatement' && children[1]?.text === `${item} in ${list}`;
    // Only a refusal is sure to leave the list and the item as they were.
    const isRefusal = (each: Node): boolean =>
      each.kind === 'IfStatement' && each.children.length === 3 && !!deadEndOf(each.children[2]);
    const test = statements.slice(index + 1).find((each) => isTest(each) || !isRefusal(each));
    if (!test || !isTest(test)) continue;
    const [start, end] = [marginAt(adding, source).from, test.to];
    const cut = marginAt(test, source).from;
    const isSpare = statements.slice(0, index).some(isTest);
    const moved = isSpare ? '' : `${source.slice(cut, end)}\n`;
    const cure = moved + source.slice(start, cut).trimEnd();
    const edit: [Span, string] = [{ from: start, to: end }, cure];
    yield ['just-added', test, [item, list], test.children.length === 3 ? edit : undefined];
  }
}

function* oneTurn(loop: Node, source: string): Generator<Found> {
  const body = childOf(loop, 'Body');
  const end = deadEndOf(body);
  if (!end || LOOP.test(end.kind) || has(loop, 'ContinueStatement')) return;
  const isMovable = end.kind === 'ReturnStatement' && end === statementsOf(body).slice(1).at(-1);
  const span = marginAt(end, source);
  const moved = indentOf(loop, source);
  yield ['one-turn', end, [wordOf(end), wordOf(loop)], isMovable ? [span, moved] : undefined];
}

/** A list or a text that a loop builds, and never uses, but starts again in each turn. */
function* emptied(loop: Node, source: string): Generator<Found> {
  const [first] = statementsOf(childOf(loop, 'Body'));
  const name = /^(\w+) *= *(\[\]|''|"")$/.exec(first?.text ?? '')?.[1];
  if (!first || !name) return;
  const uses = within(loop).filter(
    ({ kind, text, from }) => kind === 'VariableName' && text === name && from > first.to,
  );
  const isAdding = ({ parent, after }: Node): boolean =>
    after?.text === '+=' || parent?.text === `${name}.append`;
  const isPlain = (use: Node): boolean =>
    around(use, LOOP) === loop && (isAdding(use) || use.before?.kind === 'in');
  if (!uses.some(isAdding) || !uses.every(isPlain)) return;
  const header = source.slice(loop.from, marginAt(first, source).from).trimEnd();
  const margin = indentOf(loop, source);
  const span = { from: loop.from, to: first.to };
  yield ['emptied', first, [name], [span, `${first.text}\n${margin}${header}`]];
}

/** Whether the call's result is stored, tested or handed to something else. */
function isUsed({ parent: call, after }: Node): boolean {
  const use = /^(Assign|Update|If|While|For)Statement$|^(ArgList|(Binary|Unary|Member)Expression)$/;
  const isExit = /exit$|run$/.test(call?.parent?.before?.text ?? '');
  return after?.kind === 'ArgList' && use.test(call?.parent?.kind ?? '') && !isExit;
}

function* noResult(definition: Node, names: Names, needed: readonly string[]): Generator<Found> {
  const name = childOf(definition, 'VariableName');
  const body = childOf(definition, 'Body');
  if (!name || definition.parent?.kind !== 'Script' || wordOf(definition) === 'async') return;
  if (names.lookUp(definition, name.text).length > 1) return;
  const isNeeded = needed.includes(name.text);
  if (statementsOf(body).every(isFiller)) {
    if (isNeeded) yield ['stub', name, [name.text]];
    return;
  }
  const gives = within(definition)
    .filter(({ kind, after }) => kind === 'yield' || (kind === 'return' && after))
    .some((word) => around(word, FUNCTION) === definition);
  const end = deadEndOf(body);
  if (gives || (end && end.kind !== 'ReturnStatement')) return;
  const calls = names.reads.filter((read) => read.text === name.text && isUsed(read));
  if (!isNeeded && !calls.some((call) => names.lookUp(call)[0]?.by === definition)) return;
  const last = statementsOf(body).findLast((each) => !isFiller(each) && !JUMP.test(each.kind));
  const call = last?.kind === 'ExpressionStatement' ? last.children[0] : undefined;
  const printed = nameOf(call) === 'print' ? childOf(call, 'ArgList')?.text.slice(1, -1) : '';
  yield call && printed
    ? ['prints', call, [name.text], [call, `return ${printed}`]]
    : ['no-return', name, [name.text]];
}

export function* flowSlips(
  nodes: readonly Node[],
  names: Names,
  source: string,
  needed: readonly string[],
): Generator<Found> {
  for (const node of nodes) {
    const { kind } = node;
    if (kind === 'Body' || kind === 'Script') {
      yield* unreachable(node, source);
      yield* justAdded(node, source);
    } else if (kind === 'ForStatement' || kind === 'WhileStatement') {
      yield* oneTurn(node, source);
      yield* emptied(node, source);
    } else if (kind === 'FunctionDefinition') yield* noResult(node, names, needed);
    else if (kind === 'return' && !around(node, FUNCTION))
      yield ['outside', node, [kind, 'function']];
    else if ((kind === 'break' || kind === 'continue') && !loopOf(node))
      yield ['outside', node, [kind, 'loop']];
  }
}
