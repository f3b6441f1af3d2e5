// Values that are lost, or used as something they are not.
import type { Names } from './names.ts';
import type { Found } from './slip.ts';
import { around, childOf, within, isFiller, nameOf, type Node } from '../../syntax/tree.ts';

const IN_PLACE = /^(append|extend|insert|remove|sort|reverse|shuffle)$/;
const TEXT_METHOD =
  /^(lower|upper|capitalize|casefold|[lr]?strip|split|is(alpha|digit|lower|upper))$/;
/** Calls that do nothing but make a value. */
const PURE_METHOD = /^(replace|count|copy|choice|randint|randrange|sample)$/;
const PURE_FUNCTION = /^(sorted|reversed|len|str|sum|min|max|abs|round|range|enumerate|set)$/;

interface File {
  readonly nodes: readonly Node[];
  readonly names: Names;
  /** Methods and attributes that the file makes for itself, which may do anything. */
  readonly own: ReadonlySet<string>;
}

/** The name after the dot, when it is one of Python's own. */
function methodOf(member: Node | undefined, { names, own }: File): string {
  const method = member?.kind === 'MemberExpression' ? childOf(member, 'PropertyName')?.text : '';
  let root = member;
  while (root?.children[0]) root = root.children[0];
  if (!root || !method || own.has(method)) return '';
  const isImported = names.lookUp(root).some(({ by }) => by.kind === 'ImportStatement');
  return (isImported && root.text !== 'random') || /^(self|str|list)$/.test(root.text)
    ? ''
    : method;
}

function isPure(node: Node, file: File, isNested = false): boolean {
  const [callee] = node.children;
  if (node.kind !== 'CallExpression' || !callee) return false;
  const method = methodOf(callee, file);
  if (method === 'join') return callee.children[0]?.kind === 'String';
  if (method) return TEXT_METHOD.test(method) || PURE_METHOD.test(method);
  const [bound, other] = file.names.lookUp(callee);
  if (!bound) return PURE_FUNCTION.test(callee.text);
  if (isNested || other || bound.by.kind !== 'FunctionDefinition') return false;
  const inside = within(bound.by);
  const hasEffect = (each: Node): boolean =>
    /^(Scope|Raise|Delete|Assert)Statement$/.test(each.kind) ||
    (each.kind === 'MemberExpression' && /^(Assign|Update)Op$/.test(each.after?.kind ?? '')) ||
    (each.kind === 'UpdateStatement' &&
      file.names.lookUp(each, nameOf(each)).some(({ by }) => by.kind === 'ParamList')) ||
    (each.kind === 'CallExpression' && !isPure(each, file, true));
  return inside.some(({ kind, after }) => kind === 'return' && after) && !inside.some(hasEffect);
}

function* dropped(statement: Node, file: File): Generator<Found> {
  const [value] = statement.children;
  const [left, sign, right] = value?.children ?? [];
  // In a `try`, the point may be to see whether it fails.
  if (!value || around(statement, /^TryStatement$/)) return;
  const isSum = sign?.kind === 'ArithOp';
  if (left && right && sign?.text === '==') yield ['compares', sign, [left.text], [sign, '=']];
  else if (isSum || isPure(value, file)) {
    const changed = isSum ? left : (left?.children[0] ?? childOf(sign, 'VariableName'));
    const isStorable = changed?.kind === 'VariableName' && changed.text !== 'random';
    const cure = `${changed?.text} = ${value.text}`;
    if (isSum && isStorable) yield ['not-stored', value, [value.text, changed.text], [value, cure]];
    else yield ['dropped', value, [value.text], isStorable ? [value, cure] : undefined];
  } else if (value.kind === 'VariableName') {
    const isOwn = file.names.lookUp(value)[0]?.by.kind === 'FunctionDefinition';
    if (isOwn || /^(exit|quit)$/.test(value.text))
      yield ['not-called', value, [value.text], [value, `${value.text}()`]];
  }
}

function* misusedMethod(member: Node, file: File): Generator<Found> {
  const method = methodOf(member, file);
  const { parent, after } = member;
  if (!parent || !(IN_PLACE.test(method) || TEXT_METHOD.test(method))) return;
  const name = childOf(member, 'PropertyName') ?? member;
  if (parent.kind === 'CallExpression') {
    const { parent: user, before, after: next } = parent;
    const isOperand = [before, next].some((each) =>
      /^(Arith|Compare|Update)Op$|^\.$/.test(each?.kind ?? ''),
    );
    const isUsed = isOperand || /^(Assign|Return|For)Statement$/.test(user?.kind ?? '');
    if (!IN_PLACE.test(method) || !isUsed) return;
    const isStored = user?.kind === 'AssignStatement';
    yield ['none-used', parent, [method], isStored ? [user, parent.text] : undefined];
  } else if (after?.kind === 'Subscript') {
    yield ['square-call', name, [member.text], [after, `(${after.text.slice(1, -1)})`]];
  } else if (/Statement$|^(Binary|Unary|Member)Expression$/.test(parent.kind)) {
    // `add = found.append` is a short name for the method, if `add` is then called.
    const alias = parent.kind === 'AssignStatement' ? parent.children[0]?.text : undefined;
    if (alias?.includes('.')) return;
    if (file.nodes.some(({ text, after }) => text === alias && after?.kind === 'ArgList')) return;
    yield ['not-called', name, [member.text], [member, `${member.text}()`]];
  }
}

function isNumber(node: Node, { names }: File): boolean {
  const isLength = node.kind === 'CallExpression' && nameOf(node) === 'len';
  return node.kind === 'Number' || (isLength && !names.lookUp(node, 'len')[0]);
}

/** `list` or `tuple`, if the name is only ever given one. */
function collectionOf(name: Node, { names }: File): string | undefined {
  const values = names.lookUp(name).flatMap(({ name: target, by }) => {
    const value = by.kind === 'AssignStatement' ? target.after?.after : by;
    const isGrown = by.kind === 'UpdateStatement' || value?.children[0]?.text === name.text;
    return isGrown ? [] : [target.before ? '' : value?.kind];
  });
  const [kind] = new Set(values).size === 1 ? values : [];
  return kind === 'ArrayExpression' ? 'list' : kind === 'TupleExpression' ? 'tuple' : undefined;
}

function* plusItem(sign: Node, file: File): Generator<Found> {
  const { before: list, after: right } = sign;
  const collection = list?.kind === 'VariableName' && collectionOf(list, file);
  if (!list || !right || !collection) return;
  const item = (right.kind === 'ParenthesizedExpression' && right.children[1]) || right;
  const isSought = file.nodes.some(
    ({ kind, parent, after }) =>
      kind === 'in' &&
      after?.text === list.text &&
      parent?.kind === 'BinaryExpression' &&
      parent.children[0]?.text === item.text,
  );
  // `letters += letter` works, because a text is a row of letters.
  const mayBeLetter =
    sign.text === '+=' &&
    collection === 'list' &&
    file.nodes.some(
      ({ kind, text, parent }) =>
        text === 'input' || (kind === 'String' && parent && !isFiller(parent)),
    );
  if (!isNumber(item, file) && !((isSought || item.kind === 'String') && !mayBeLetter)) return;
  const wrapped = collection === 'list' ? `[${item.text}]` : `(${item.text},)`;
  yield ['plus-item', right, [list.text, item.text, collection], [right, wrapped]];
}

export function* valueSlips(
  nodes: readonly Node[],
  names: Names,
  isNotebook: boolean,
): Generator<Found> {
  const made = nodes.filter(({ kind, parent, before, after }) => {
    if (kind === 'PropertyName') return parent?.after?.kind === 'AssignOp';
    const isDefined = before?.kind === 'def' || after?.kind === 'AssignOp';
    return isDefined && parent?.parent?.parent?.kind === 'ClassDefinition';
  });
  const file = { nodes, names, own: new Set(made.map(({ text }) => text)) };
  for (const node of nodes) {
    const { kind, text, parent, before, after } = node;
    // A notebook shows the value of a cell's last line.
    const isShown = isNotebook && parent?.kind === 'Script';
    if (kind === 'ExpressionStatement' && !isShown) yield* dropped(node, file);
    else if (kind === 'MemberExpression') yield* misusedMethod(node, file);
    else if (text === '+' || text === '+=') yield* plusItem(node, file);
    else if (before?.kind === 'in' && parent?.kind !== 'BinaryExpression' && after?.kind !== ',') {
      const count = kind === 'BinaryExpression' ? node.children[0] : node;
      const isCount = count && isNumber(count, file) && !/[*]/.test(count.after?.text ?? '');
      if (isCount) yield ['loop-over-number', node, [text], [node, `range(${text})`]];
    }
  }
}
