// Splits source into statements as Python's tokenizer does, so that one error spoils no other line.
import { depthAfter, tokenAt, type Span, type Token } from './tokens.ts';

interface Flaw {
  readonly kind: 'open-quote' | 'curly-quote' | 'character' | 'open-bracket' | 'stray-bracket';
  readonly at: Token;
}

/** One logical line, which brackets may spread over several lines of the file. */
export interface Line extends Span {
  readonly margin: string;
  readonly tokens: readonly [Token, ...Token[]];
  readonly flaw?: Flaw;
}

const PAIRS = ['()', '[]', '{}'];
/** Python's own limit. */
const MOST_OPEN_BRACKETS = 200;

function flawOf(at: Token, opener: Token | undefined): Flaw | undefined {
  const { kind, text } = at;
  if (kind === 'Quote') return { kind: 'open-quote', at };
  if (kind === 'Character' || (kind.length === 1 && /[$?`]|[^ -~]/.test(text)))
    return { kind: '‘’“”„'.includes(text) ? 'curly-quote' : 'character', at };
  const isStray = depthAfter(at) < at.depth && !PAIRS.includes(`${opener?.text}${text}`);
  return isStray ? { kind: 'stray-bracket', at } : undefined;
}

/** A broken line is taken to end where the next one starts no further to the right. */
function cutShort(line: Line, source: string, unclosed: Token | undefined): Line {
  const { from, margin, tokens, flaw } = line;
  const endAt = (text: string): number =>
    source.includes(text, line.to) ? source.indexOf(text, line.to) : source.length;
  if (flaw?.kind === 'open-quote' && flaw.at.text.length > 1)
    return { ...line, to: endAt('\ndef ') };
  const next = new RegExp(String.raw`(?<=:)\r?\n|\n(?=[ \t]{0,${margin.length}}[\w#])|$`, 'g');
  next.lastIndex = from;
  const to = next.exec(source)?.index ?? source.length;
  if (!unclosed || (flaw && (flaw.kind !== 'stray-bracket' || flaw.at.from <= to)))
    return { ...line, to: Math.max(to, endAt('\n')) };
  const kept = tokens.slice(1).filter((token) => token.from < to);
  const at = unclosed;
  return { ...line, to, tokens: [tokens[0], ...kept], flaw: { kind: 'open-bracket', at } };
}

/** The first line at or after `start`. */
function lineFrom(source: string, start: number): Line | undefined {
  const tokens: Token[] = [];
  const open: Token[] = [];
  let flaw: Flaw | undefined;
  for (let at = start, token; !flaw && (token = tokenAt(source, at, open.length)); at = token.to) {
    if (token.kind === '\n') {
      if (tokens.length > 0 && open.length === 0) break;
      continue;
    }
    tokens.push(token);
    const depth = depthAfter(token);
    if (depth > MOST_OPEN_BRACKETS) break;
    if (depth > token.depth) open.push(token);
    else flaw = flawOf(token, depth < token.depth ? open.pop() : undefined);
  }
  const [first, last] = [tokens[0], tokens.at(-1)];
  if (!first || !last) return undefined;
  const { from } = first;
  const margin = /[ \t]*$/.exec(source.slice(source.lastIndexOf('\n', from) + 1, from))?.[0] ?? '';
  const line: Line = { from, to: last.to, margin, tokens: [first, ...tokens.slice(1)], flaw };
  return flaw || open[0] ? cutShort(line, source, open[0]) : line;
}

export function splitLines(source: string): Line[] {
  const lines: Line[] = [];
  for (let line = lineFrom(source, 0); line; line = lineFrom(source, line.to)) lines.push(line);
  return lines;
}

/** In columns, as Python counts a tab. */
export function widthOf(margin: string): number {
  if (!margin.includes('\t')) return margin.length;
  return margin.replace(/ {0,7}\t| {8}/g, ' '.repeat(8)).length;
}
