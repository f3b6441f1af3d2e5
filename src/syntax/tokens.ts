// Cuts Python into its words, signs, numbers and strings.

/** Offsets in the source. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export interface Token extends Span {
  /** The text itself for a keyword or a sign. Otherwise the kind of node that it becomes. */
  readonly kind: string;
  readonly text: string;
  /** How many brackets are open before it. */
  readonly depth: number;
  /** The tokens of each `{…}` in an f-string. Absent when one of them is not closed. */
  readonly fields?: readonly (readonly Token[])[];
}

const KEYWORDS = new Set(
  `None and as assert async await break class continue def del elif else except finally for from
  global if import in is lambda nonlocal not or pass raise return try while with yield`.split(
    /\s+/,
  ),
);

const TOKEN = new RegExp(
  String.raw`(?:[ \t\f\r]|^\uFEFF|\\\r?\n|#[^\n]*)*` +
    String.raw`(?:([bBfFtT][rR]?|[rR][bBfFtT]?|[uU]|)("""|'''|"|')` +
    String.raw`|(0[xXoObB]\w+|(?:\d[\d_]*\.?|\.\d)[\d_]*(?:[eE][+-]?[\d_]+)?[jJ]?)` +
    String.raw`|(\w+)|(\.\.\.|->|(?:\*\*|//|<<|>>|[-+*/%@&|^=!<>:])=?|[^])|$)`,
  'y',
);
const IN_STRING = /\\(?:N\{[^}\n]*\}|\r\n|[^{])|\{\{?|["'\n]/g;
const MOST_NESTED_STRINGS = 10;

/** It has run on to the start of the next docstring, so its own end is missing. */
const RUNS_ON = /^\s...(?!(and|or|if|else|for|in|is|not)\b|[a-z]{1,2}['\x22])[a-z\x80-\uffff]/i;

export function depthAfter({ kind, depth }: Token): number {
  if (kind === '(' || kind === '[' || kind === '{') return depth + 1;
  return kind === ')' || kind === ']' || kind === '}' ? depth - 1 : depth;
}

/** From the `{` at `start` to the sign that ends its expression. */
function fieldAt(source: string, start: number, nesting: number): Token[] | undefined {
  const field: Token[] = [{ kind: '{', text: '{', from: start, to: start + 1, depth: 0 }];
  for (let token = field[0]; token && nesting < MOST_NESTED_STRINGS;) {
    token = tokenAt(source, token.to, depthAfter(token), nesting + 1);
    if (!token || token.kind === 'Quote' || (token.kind === 'FormatString' && !token.fields)) break;
    if (token.kind !== '\n') field.push(token);
    if (token.depth === 1 && /^([}!]|:=?)$/.test(token.text)) return field;
  }
  return undefined;
}

/** Where the text that starts at `start` ends. `nesting` is given for an f-string. */
function restOfString(
  source: string,
  start: number,
  quote: string,
  nesting?: number,
): { to: number; fields?: Token[][] } | undefined {
  const fields: Token[][] = [];
  IN_STRING.lastIndex = start;
  for (let match; (match = IN_STRING.exec(source));) {
    const to = match.index + quote.length;
    if (source.startsWith(quote, match.index)) {
      const runsOn = quote.length > 1 && RUNS_ON.test(source.slice(to - 4, to + 5));
      return runsOn ? undefined : { to, fields };
    }
    if (match[0] === '\n' && quote.length === 1) break;
    if (match[0] !== '{' || nesting === undefined) continue;
    const field = fieldAt(source, match.index, nesting);
    if (!field) break;
    fields.push(field);
    IN_STRING.lastIndex = field.at(-1)?.to ?? to;
  }
  const asPlain = nesting === undefined ? undefined : restOfString(source, start, quote);
  return asPlain && { to: asPlain.to };
}

/** The next token, or line break. A quote that starts no whole string is a `Quote`. */
export function tokenAt(
  source: string,
  start: number,
  depth: number,
  nesting = 0,
): Token | undefined {
  TOKEN.lastIndex = start;
  const match = TOKEN.exec(source);
  if (!match) return undefined;
  const to = TOKEN.lastIndex;
  const quote = match[2];
  if (quote) {
    const prefix = match[1] ?? '';
    const from = to - quote.length - prefix.length;
    const isFormat = /[ft]/i.test(prefix);
    const rest = restOfString(source, to, quote, isFormat ? nesting : undefined);
    if (!rest) return { kind: 'Quote', text: quote, from: to - quote.length, to, depth };
    const kind = isFormat ? 'FormatString' : 'String';
    return { kind, text: source.slice(from, rest.to), from, depth, ...rest };
  }
  let text = match[3] ?? match[4] ?? match[5];
  if (!text) return undefined;
  const from = to - text.length;
  let kind = match[3] ? 'Number' : text;
  // Unicode's tables are slow to load, and most files have no need of them.
  if (text > '\x7f' || (match[4] && source.charCodeAt(to) > 0x7f)) {
    const [other = text, name] = /^(\p{XID_Continue}+)|^[^]/u.exec(source.slice(from)) ?? [];
    [text, kind] = [other, name ? 'VariableName' : 'Character'];
  } else if (text === 'True' || text === 'False') kind = 'Boolean';
  else if (match[4] && !KEYWORDS.has(text)) kind = 'VariableName';
  return { kind, text, from, to: from + text.length, depth };
}
