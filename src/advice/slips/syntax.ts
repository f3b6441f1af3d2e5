// What Python cannot read in one line.
import type { Line } from '../../syntax/lines.ts';
import { HEADS } from '../../syntax/statements.ts';
import type { Token } from '../../syntax/tokens.ts';
import type { Found } from './slip.ts';

/** A `print` or `input` of bare words that start as `opening` says. `code` begins at `offset`. */
export function unquoted(code: string, offset: number, opening: RegExp): Found | undefined {
  const [, before = '', words = ''] = /^(.*?\b(?:print|input)\()([^'"()\n]+)\)/.exec(code) ?? [];
  if (!opening.test(words)) return undefined;
  const span = { from: offset + before.length, to: offset + before.length + words.length };
  return ['no-quotes', span, [words], [span, `'${words}'`]];
}

/** Two small words may be two variables that lack their comma. */
const SENTENCE = /^(\p{Lu}\p{Ll}|(\p{L}+ ){2}\p{L}|[\p{L} ]+[!.:] *$)/u;

/** `error` is the token at which the line stopped making sense, if it did. */
export function syntaxSlip(
  line: Line,
  error: Token | undefined,
  source: string,
): Found | undefined {
  const { tokens, from, to, flaw } = line;
  if (flaw) return [flaw.kind, flaw.at, [flaw.at.text]];
  if (!error) return undefined;
  const [first, second] = tokens;
  const { text: word } = first;
  const outer = tokens.filter(({ depth }) => depth === 0);
  const colon = outer.find(({ text }) => text === ':');
  const stores = outer.find(({ text, from }) => text === '=' && from < (colon?.from ?? to));

  if (word === 'print' && second && /^(?!(if|is|in|and|or)$)[\w'"]/.test(second.text)) {
    return ['old-print', first, [], [line, `print(${source.slice(second.from, to)})`]];
  }
  if (word === 'else' && second?.text === 'if') {
    const both = { from, to: second.to };
    return ['else-if', both, [], [both, 'elif']];
  }
  if (word === 'else' && colon && second !== colon) {
    return ['else-with-test', line, [], [first, 'elif']];
  }
  const isLoneEquals = stores && !/[<>=!]/.test(`${source[stores.from - 1]}${source[stores.to]}`);
  if (
    /^(if|elif|while)$/.test(word) &&
    isLoneEquals &&
    !outer.some(({ text }) => text === 'lambda')
  ) {
    return ['stores-in-test', stores, [], [stores, '==']];
  }
  if (HEADS.has(first.kind) && !colon) {
    return ['no-colon', line, [word], [{ from: to, to }, ':']];
  }
  if (second === colon && tokens.length === 2 && !HEADS.has(first.kind))
    return ['syntax', first, [word]];
  if (word === 'elif' && second === colon) return ['syntax', line, [word], [first, 'else']];
  return unquoted(source.slice(from, to), from, SENTENCE) ?? ['syntax', error, [error.text]];
}
