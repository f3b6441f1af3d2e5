// What Python cannot read in one line.
import { parser } from '@lezer/python';
import type { Line } from './lines.ts';
import type { Found } from './slip.ts';
import { errorIn } from './tree.ts';

export const OPENS_BLOCK = /^(if|elif|else|for|while|def|class|try|except|finally|with)$/;

/** Valid Python of these shapes is beyond the grammar, so its word is not taken on them. */
const BEYOND_GRAMMAR =
  /^(async|with|match|case|type|except|finally|try|@) |\b(yield|lambda)\b|:=|\b(def|class) \S+ \[|\b\d\w* ?\.(?! ?\d)|\\[{}]|([,[=:]|\bin|\bfor) \*|\b0[XOB]|(^| )(r?t|tr) ?["']|\bprint (?!\()/;

/** A `print` or `input` of bare words that start as `opening` says. `code` begins at `offset`. */
export function unquoted(code: string, offset: number, opening: RegExp): Found | undefined {
  const [, before = '', words = ''] = /^(.*?\b(?:print|input)\()([^'"()\n]+)\)/.exec(code) ?? [];
  if (!opening.test(words)) return undefined;
  const span = { from: offset + before.length, to: offset + before.length + words.length };
  return ['no-quotes', span, [words], [span, `'${words}'`]];
}

/** Two small words may be two variables that lack their comma. */
const SENTENCE = /^(\p{Lu}\p{Ll}|(\p{L}+ ){2}\p{L}|[\p{L} ]+[!.:] *$)/u;

/** `isSuspect` is false when the grammar has already accepted the line's section. */
export function syntaxSlip(line: Line, source: string, isSuspect: boolean): Found | undefined {
  const { tokens, from, to } = line;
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
  if (OPENS_BLOCK.test(word) && !colon) {
    return ['no-colon', line, [word], [{ from: to, to }, ':']];
  }
  if (second === colon && tokens.length === 2 && !OPENS_BLOCK.test(word))
    return ['syntax', first, [word]];
  if (word === 'elif' && second === colon) return ['syntax', line, [word], [first, 'else']];
  if (!isSuspect || BEYOND_GRAMMAR.test(tokens.map(({ text }) => text).join(' '))) return undefined;

  const before = /^el(if|se)$/.test(word) ? 'if 0: 0\n' : '';
  const after = tokens.at(-1)?.text === ':' ? ' pass\n' : '\n';
  const error = errorIn(parser.parse(before + source.slice(from, to) + after));
  if (error === undefined) return undefined;
  const message = unquoted(source.slice(from, to), from, SENTENCE);
  if (message) return message;
  const near = tokens.find((token) => token.to > from + error - before.length) ?? tokens.at(-1);
  return near && ['syntax', near, [near.text]];
}
