// The grammar of Python's expressions. Where it differs from Python's own, it allows more.
import { TALLEST, type Reader } from './reader.ts';

export type Rule = (reader: Reader) => void;

/** The operators, from the loosest to the tightest, each row with its kind of node. */
const LEVELS = [
  ['', 'or'],
  ['', 'and'],
  ['CompareOp', '< > == >= <= != in not is'],
  ['BitOp', '|'],
  ['BitOp', '^'],
  ['BitOp', '&'],
  ['BitOp', '<< >>'],
  ['ArithOp', '+ -'],
  ['ArithOp', '* / // % @'],
  ['ArithOp', '**'],
] as const;
const OPERATORS = new Map(
  LEVELS.flatMap(([kind, signs], level) =>
    signs.split(' ').map((sign) => [sign, { level, kind: /\w/.test(sign) ? sign : kind }] as const),
  ),
);
const COMPARISON = 2;
const POWER = LEVELS.length - 1;

const LEAF = /^(VariableName|Number|Boolean|None|\.\.\.)$/;
const LEADS = /^([([{+~-]|\*\*?|(Format)?String|not|lambda|await|yield)$/;

export const startsValue = ({ next }: Reader): boolean => LEAF.test(next) || LEADS.test(next);

/** One or more, with commas between them and perhaps one at the end. */
export function several(reader: Reader, read: Rule = starred, starts = startsValue): void {
  do read(reader);
  while (reader.accept(',') && starts(reader));
}

/** Whatever is left before `end` is an error. */
export function skipTo(reader: Reader, end: string): void {
  while (reader.next && reader.next !== end) {
    reader.fail();
    if (startsValue(reader)) starred(reader);
    else reader.take();
  }
}

/** The next token is an opening bracket. */
export function bracketed(reader: Reader, close: string, read: Rule): void {
  const hasMore = (): boolean => reader.next !== close;
  reader.take();
  if (hasMore()) several(reader, read, hasMore);
  skipTo(reader, close);
  reader.expect(close);
}

function starred(reader: Reader): void {
  if (!reader.accept('*')) reader.accept('**');
  expression(reader);
}

/** What a `for` gives its values to, which ends at `in`. */
export function target(reader: Reader): void {
  reader.accept('*');
  operation(reader, COMPARISON + 1);
}

/** A value that may be given a name, with `:=` or, in `with`, `except` and `case`, with `as`. */
export function named(reader: Reader): void {
  const start = reader.here;
  starred(reader);
  if (reader.accept(':=', 'AssignOp')) {
    expression(reader);
    reader.wrap('NamedExpression', start);
  }
  const word = reader.next === 'as' && reader.line?.tokens[0].text;
  if (word && /^(async|with|except|case)$/.test(word)) {
    reader.take();
    target(reader);
  }
}

function item(reader: Reader): void {
  named(reader);
  loops(reader);
}

/** The `for` and `if` parts of a comprehension. */
function loops(reader: Reader): void {
  while (reader.next === 'for' || reader.next === 'async') {
    reader.accept('async');
    reader.expect('for');
    several(reader, target);
    reader.expect('in');
    do operation(reader, 0);
    while (reader.accept('if'));
  }
}

function entry(reader: Reader): void {
  named(reader);
  if (reader.accept(':')) named(reader);
  loops(reader);
}

function argument(reader: Reader): void {
  if (reader.next === 'VariableName' && reader.peek(1)?.kind === '=') {
    reader.take();
    reader.take('AssignOp');
  }
  item(reader);
}

function slice(reader: Reader): void {
  const start = reader.here;
  if (reader.next !== ':') named(reader);
  while (reader.accept(':')) if (startsValue(reader)) expression(reader);
  if (reader.has(':', start)) reader.wrap('Slice', start);
}

export function argumentList(reader: Reader): void {
  const start = reader.here;
  bracketed(reader, ')', argument);
  reader.wrap('ArgList', start);
}

export function annotation(reader: Reader, sign: string): void {
  const start = reader.here;
  if (!reader.accept(sign)) return;
  starred(reader);
  reader.wrap('TypeDef', start);
}

export function parameter(reader: Reader, mayHaveType = true): void {
  const isMarked = reader.accept('*') || reader.accept('**') || reader.accept('/');
  if (!reader.accept('VariableName') && !isMarked) reader.fail();
  if (mayHaveType) annotation(reader, ':');
  if (reader.accept('=', 'AssignOp')) starred(reader);
}

function field(reader: Reader): void {
  const start = reader.here;
  reader.take();
  several(reader);
  reader.accept('=');
  if (reader.peek(1)) reader.fail();
  reader.take();
  reader.wrap('FormatReplacement', start);
}

function atom(reader: Reader): void {
  const { here: start, next } = reader;
  if (LEAF.test(next)) reader.take();
  else if (next.endsWith('String')) {
    while (reader.next.endsWith('String')) reader.takeWithFields(() => field(reader));
    if (reader.here > start + 1) reader.wrap('ContinuedString', start);
  } else if (next === '(' || next === '[' || next === '{') {
    bracketed(reader, next === '(' ? ')' : next === '[' ? ']' : '}', next === '{' ? entry : item);
    const isTuple = reader.has(',', start) || reader.here === start + 2;
    const round = isTuple ? 'Tuple' : 'Parenthesized';
    const shape = next === '(' ? round : next === '[' ? 'Array' : 'Braces';
    reader.wrap(`${reader.has('for', start) ? 'Comprehension' : shape}Expression`, start);
  } else reader.fail();
}

/** A value with the calls, fields and indexes that follow it. */
function primary(reader: Reader): void {
  const start = reader.here;
  for (atom(reader); reader.next === '(' || reader.next === '.' || reader.next === '[';) {
    const { here, next } = reader;
    if (next === '(') argumentList(reader);
    else if (reader.accept('.')) reader.expect('VariableName', 'PropertyName');
    else {
      if (reader.peek(1)?.kind === ']') reader.fail();
      bracketed(reader, ']', slice);
      reader.wrap('Subscript', here);
    }
    reader.wrap(next === '(' ? 'CallExpression' : 'MemberExpression', start);
  }
}

/** Reads on for as long as the operators are at this level or tighter. */
function operation(reader: Reader, least: number): void {
  const { here: start, next } = reader;
  if (reader.nesting > TALLEST) return reader.take();
  reader.nesting += 1;
  if (/^([-+~]|await)$/.test(next) || (next === 'not' && least <= COMPARISON)) {
    reader.take(OPERATORS.get(next)?.kind);
    operation(reader, next === 'not' ? COMPARISON : POWER);
    reader.wrap('UnaryExpression', start);
  } else primary(reader);
  for (let sign; (sign = OPERATORS.get(reader.next)) && sign.level >= least;) {
    reader.take(sign.kind);
    if (sign.kind === 'not') reader.expect('in');
    if (sign.kind === 'is') reader.accept('not');
    operation(reader, Math.min(sign.level + 1, POWER));
    reader.wrap('BinaryExpression', start);
  }
  reader.nesting -= 1;
}

export function expression(reader: Reader): void {
  const start = reader.here;
  if (reader.nesting > TALLEST) return reader.take();
  reader.nesting += 1;
  if (reader.accept('yield')) {
    if (reader.accept('from') || startsValue(reader)) several(reader);
    reader.wrap('YieldExpression', start);
  } else if (reader.accept('lambda')) {
    const hasMore = (): boolean => reader.next !== ':';
    if (hasMore()) several(reader, () => parameter(reader, false), hasMore);
    reader.wrap('ParamList', start + 1);
    reader.expect(':');
    expression(reader);
    reader.wrap('LambdaExpression', start);
  } else {
    operation(reader, 0);
    if (reader.accept('if')) {
      operation(reader, 0);
      reader.expect('else');
      expression(reader);
      reader.wrap('ConditionalExpression', start);
    }
  }
  reader.nesting -= 1;
}
