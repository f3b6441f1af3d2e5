// Puts lines together into blocks, and blocks into a file's tree.
import { named, skipTo } from './expressions.ts';
import { splitLines, widthOf, type Line } from './lines.ts';
import { Reader, type Draft } from './reader.ts';
import { HEADS, simpleStatements } from './statements.ts';
import type { Token } from './tokens.ts';
import type { Node } from './tree.ts';

export interface Read {
  readonly statements: readonly Draft[];
  /** The lines that are not Python, each with the token at which that showed. */
  readonly errors: ReadonlyMap<Line, Token>;
}

/** The word that says what sort of line it is. `match` and `case` may be names too. */
function wordOf({ tokens }: Line, isInMatch: boolean): string {
  const { kind, text } = (tokens[0].kind === 'async' && tokens[1]) || tokens[0];
  const isKeyword = text === 'match' ? tokens.at(-1)?.kind === ':' : isInMatch && text === 'case';
  return isKeyword ? text : kind;
}

/** Reads the lines, however they are indented: a block is all that is further right than its head. */
export function readLines(lines: readonly Line[], source: string): Read {
  const reader = new Reader(source);
  let index = 0;

  function block(outerWidth: number, isInMatch: boolean): void {
    for (let line; (line = lines[index]) && widthOf(line.margin) > outerWidth;)
      statement(line, isInMatch);
  }

  function branch(line: Line, word: string): void {
    reader.accept('async');
    reader.take(word);
    HEADS.get(word)?.read(reader);
    skipTo(reader, ':');
    const start = reader.here;
    reader.expect(':');
    if (reader.next) simpleStatements(reader);
    else block(widthOf(line.margin), word === 'match');
    reader.wrap('Body', start);
  }

  function statement(first: Line, isInMatch: boolean): void {
    const start = reader.here;
    let line: Line | undefined = first;
    for (; line?.tokens[0].kind === '@'; line = lines[(index += 1)]) {
      const { here } = reader;
      reader.begin(line);
      reader.take();
      named(reader);
      skipTo(reader, '');
      reader.wrap('Decorator', here);
    }
    const own = reader.here;
    let word = line ? wordOf(line, isInMatch) : '';
    const head = HEADS.get(word);
    while (line) {
      reader.begin(line);
      index += 1;
      if (head) branch(line, word);
      else simpleStatements(reader);
      line = lines[index];
      const next = line?.margin === first.margin ? line.tokens[0].kind : '';
      if (!HEADS.get(next)?.follows?.includes(word)) break;
      word = next;
    }
    if (head) reader.wrap(head.kind, own);
    if (own > start) reader.wrap('DecoratedStatement', start);
  }

  block(-1, false);
  return { statements: reader.drafts, errors: reader.errors };
}

/** One `Script` for the statements, then every node in the order of the source. */
export function treeOf(statements: readonly Draft[], source: string, file = ''): Node[] {
  const nodes: Draft[] = [];
  let place = { file, line: 1 };
  let lineEnd = source.indexOf('\n');
  function link(node: Draft): void {
    for (; lineEnd >= 0 && lineEnd < node.from; lineEnd = source.indexOf('\n', lineEnd + 1))
      place = { file, line: place.line + 1 };
    node.place = place;
    nodes.push(node);
    node.children.forEach((child, index, all) => {
      child.parent = node as Node;
      child.before = all[index - 1] as Node;
      child.after = all[index + 1] as Node;
      link(child);
    });
  }
  const to = source.length;
  link({ kind: 'Script', text: source, from: 0, to, children: statements, height: 0 });
  return nodes as Node[];
}

/** Every node of some code, even of code that Python rejects. */
export function parse(source: string, file = ''): Node[] {
  return treeOf(readLines(splitLines(source), source).statements, source, file);
}
