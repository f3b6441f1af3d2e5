// Splits source into statements as Python's tokenizer does, so that one error spoils no other line.
import type { Found, Span } from './slip.ts';

interface Token extends Span {
  readonly text: string;
  /** How many brackets are open before it. */
  readonly depth: number;
}

/** One logical line, which brackets may spread over several lines of the file. */
export interface Line extends Span {
  readonly margin: string;
  readonly tokens: readonly [Token, ...Token[]];
  readonly slip?: Found;
}

const FIELD = String.raw`\{(?!\{)(?:[^{}]|\{[^{}]*\})*\}`;
const TOKEN = new RegExp(
  [
    String.raw`#[^\n]*|\\\n`,
    // The fields of an f-string may hold its own kind of quote.
    String.raw`(?:[ftFT][rR]?|[rR][ftFT])(["'])(?!\1\1)(?:\{\{|${FIELD}|\\[^{]|\\(?=\{)|(?!\1)[^\\\n{])*\1`,
    String.raw`("""|''')(?:(?:\\.|[^\\])*?\2)?`,
    String.raw`(["'])(?:\\.|[^\\\n])*?\3`,
    String.raw`\p{XID_Continue}+|[=!<>:]=|[^ \t\f]`,
  ].join('|'),
  'gsu',
);
const RUNS_ON = /^\s...(?!(and|or|if|else|for|in|is|not)\b|[a-z]{1,2}['\x22])\p{L}/u;
/** Nearly every token: a word, a sign or a whole string. */
const NO_SLIP = /^(?:[\w=,.:+*<>-]|(['"])(?!\1\1$).)/;
const PAIRS = ['()', '[]', '{}'];

function slipIn(token: Token, opener: Token | undefined): Found | undefined {
  const { text } = token;
  if (/^("|'|"""|''')$/.test(text)) return ['open-quote', token, [text]];
  if (/^[‘’“”„]$/.test(text)) return ['curly-quote', token, [text]];
  if (/^(?:[$?`]|[^ -~\p{XID_Continue}])$/u.test(text)) return ['character', token, [text]];
  const isStray = /^[)\]}]$/.test(text) && !PAIRS.includes(`${opener?.text}${text}`);
  return isStray ? ['stray-bracket', token, [text]] : undefined;
}

/** The first line at or after `start`. The source ends with a line break. */
function lineFrom(source: string, start: number): Line | undefined {
  const tokens: Token[] = [];
  const open: Token[] = [];
  let slip: Found | undefined;
  TOKEN.lastIndex = start;
  for (let match; (match = TOKEN.exec(source));) {
    let [text] = match;
    // It has run on to the start of the next docstring, so its own end is missing.
    if (match[2] && RUNS_ON.test(source.slice(TOKEN.lastIndex - 4, TOKEN.lastIndex + 5)))
      text = match[2];
    if (text === '\n' && tokens.length > 0 && open.length === 0) break;
    if (text === '\n' || text === '\\\n' || text[0] === '#') continue;
    const token = { text, from: match.index, to: match.index + text.length, depth: open.length };
    tokens.push(token);
    if ('([{'.includes(text)) open.push(token);
    else if (!NO_SLIP.test(text))
      slip = slipIn(token, ')]}'.includes(text) ? open.pop() : undefined);
    if (slip) break;
  }
  const [first, ...rest] = tokens;
  if (!first) return undefined;
  const { from } = first;
  const margin = /[ \t]*$/.exec(source.slice(source.lastIndexOf('\n', from) + 1, from))?.[0] ?? '';
  const line = { from, to: (rest.at(-1) ?? first).to, margin, tokens: [first, ...rest] } as const;
  if (!slip && !open[0]) return line;

  // A broken line is taken to end where the next one starts no further to the right.
  const next = new RegExp(String.raw`(?<=:)\n|\n(?=[ \t]{0,${margin.length}}[\w#])|$`, 'g');
  next.lastIndex = from;
  const to = next.exec(source)?.index ?? source.length;
  const quote = slip?.[0] === 'open-quote' ? (slip[2]?.[0] ?? '') : '';
  if (quote.length > 1) {
    const definition = source.indexOf('\ndef ', line.to);
    return { ...line, to: definition < 0 ? source.length : definition, slip };
  }
  if (open[0] && (!slip || (slip[0] === 'stray-bracket' && slip[1].from > to))) {
    return { ...line, to, slip: ['open-bracket', open[0], [open[0].text]] };
  }
  return { ...line, to: Math.max(to, source.indexOf('\n', line.to)), slip };
}

export function splitLines(source: string): Line[] {
  const lines: Line[] = [];
  for (let line = lineFrom(source, 0); line; line = lineFrom(source, line.to)) lines.push(line);
  return lines;
}
