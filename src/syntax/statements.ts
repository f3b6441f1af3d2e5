// The grammar of one line: a simple statement, or the head of a block.
import {
  annotation,
  argumentList,
  bracketed,
  expression,
  named,
  parameter,
  several,
  skipTo,
  startsValue,
  target,
  type Rule,
} from './expressions.ts';
import type { Reader } from './reader.ts';

const nothing: Rule = () => {};
const name: Rule = (reader) => reader.expect('VariableName');
const names: Rule = (reader) => several(reader, name);
const values: Rule = (reader) => several(reader);

function importedName(reader: Reader): void {
  do name(reader);
  while (reader.accept('.'));
  if (reader.accept('as')) name(reader);
}

function importFrom(reader: Reader): void {
  while (reader.next === '.' || reader.next === '...') reader.take();
  if (reader.next !== 'import') importedName(reader);
  reader.expect('import');
  if (reader.next === '(') bracketed(reader, ')', importedName);
  else if (!reader.accept('*')) several(reader, importedName);
}

function result(reader: Reader): void {
  if (startsValue(reader)) several(reader);
}

function raised(reader: Reader): void {
  if (startsValue(reader)) expression(reader);
  if (reader.accept('from')) expression(reader);
}

/** For each first word, the kind of statement and what follows the word. */
const SIMPLE = new Map<string, readonly [string, Rule]>([
  ['pass', ['PassStatement', nothing]],
  ['break', ['BreakStatement', nothing]],
  ['continue', ['ContinueStatement', nothing]],
  ['return', ['ReturnStatement', result]],
  ['raise', ['RaiseStatement', raised]],
  ['del', ['DeleteStatement', values]],
  ['assert', ['AssertStatement', values]],
  ['global', ['ScopeStatement', names]],
  ['nonlocal', ['ScopeStatement', names]],
  ['import', ['ImportStatement', (reader) => several(reader, importedName)]],
  ['from', ['ImportStatement', importFrom]],
]);

function typeParameters(reader: Reader): void {
  const start = reader.here;
  if (reader.next === '[') bracketed(reader, ']', parameter);
  reader.wrap('TypeParamList', start);
}

/** Gives the kind of statement that it turns out to be. */
function assignment(reader: Reader): string {
  const start = reader.here;
  if (reader.peek()?.text === 'type' && reader.peek(1)?.kind === 'VariableName') {
    reader.take('type');
    name(reader);
    typeParameters(reader);
    reader.expect('=');
    expression(reader);
    return 'TypeDefinition';
  }
  several(reader);
  if (/^[^:]+=$/.test(reader.next)) {
    reader.take('UpdateOp');
    several(reader);
    return 'UpdateStatement';
  }
  annotation(reader, ':');
  while (reader.accept('=', 'AssignOp')) several(reader);
  const isAssigned = reader.has('AssignOp', start) || reader.has('TypeDef', start);
  return isAssigned ? 'AssignStatement' : 'ExpressionStatement';
}

/** The rest of the line. */
export function simpleStatements(reader: Reader): void {
  do {
    const start = reader.here;
    const [kind, rest] = SIMPLE.get(reader.next) ?? [];
    if (rest) reader.take();
    rest?.(reader);
    const found = kind ?? assignment(reader);
    skipTo(reader, ';');
    reader.wrap(found, start);
  } while (reader.accept(';') && reader.next);
}

function loop(reader: Reader): void {
  several(reader, target);
  reader.expect('in');
  several(reader);
}

function handler(reader: Reader): void {
  if (reader.next !== ':') several(reader, named);
}

function signature(reader: Reader): void {
  name(reader);
  typeParameters(reader);
  const start = reader.here;
  if (reader.next === '(') bracketed(reader, ')', parameter);
  else reader.fail();
  reader.wrap('ParamList', start);
  annotation(reader, '->');
}

function bases(reader: Reader): void {
  name(reader);
  typeParameters(reader);
  if (reader.next === '(') argumentList(reader);
}

/** A pattern has the shape of a value, and is read as one. */
function pattern(reader: Reader): void {
  const start = reader.here;
  several(reader, () => {
    target(reader);
    if (reader.accept('as')) name(reader);
  });
  reader.wrap('Pattern', start);
  if (reader.accept('if')) named(reader);
}

export interface Head {
  /** The statement that it starts, or is a further branch of. */
  readonly kind: string;
  /** What stands between its first word and its colon. */
  readonly read: Rule;
  /** For a further branch, the first words of the branches that it may come after. */
  readonly follows?: readonly string[];
}

export const HEADS = new Map<string, Head>([
  ['if', { kind: 'IfStatement', read: named }],
  ['elif', { kind: 'IfStatement', read: named, follows: ['if', 'elif'] }],
  [
    'else',
    { kind: 'IfStatement', read: nothing, follows: ['if', 'elif', 'for', 'while', 'except'] },
  ],
  ['while', { kind: 'WhileStatement', read: named }],
  ['for', { kind: 'ForStatement', read: loop }],
  ['try', { kind: 'TryStatement', read: nothing }],
  ['except', { kind: 'TryStatement', read: handler, follows: ['try', 'except'] }],
  ['finally', { kind: 'TryStatement', read: nothing, follows: ['try', 'except', 'else'] }],
  ['with', { kind: 'WithStatement', read: (reader) => several(reader, named) }],
  ['def', { kind: 'FunctionDefinition', read: signature }],
  ['class', { kind: 'ClassDefinition', read: bases }],
  ['match', { kind: 'MatchStatement', read: (reader) => several(reader, named) }],
  ['case', { kind: 'MatchClause', read: pattern }],
]);
