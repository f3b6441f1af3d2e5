// What the grammar is written with: it takes tokens, and wraps what it has taken into nodes.
import type { Line } from './lines.ts';
import type { Span, Token } from './tokens.ts';
import type { Node } from './tree.ts';

/** A node that does not know yet where in the file's tree it is. */
export interface Draft extends Span, Partial<Pick<Mutable<Node>, 'place' | Relation>> {
  readonly kind: string;
  readonly text: string;
  readonly children: readonly Draft[];
  readonly height: number;
}
type Relation = 'parent' | 'before' | 'after';
type Mutable<Type> = { -readonly [Key in keyof Type]: Type[Key] };

/** An expression is left flat past this height, so that nothing overflows the stack. */
export const TALLEST = 400;

export class Reader {
  /** The token at which each line first stopped making sense. */
  readonly errors = new Map<Line, Token>();
  /** What has been read, and is not yet inside anything. */
  readonly drafts: Draft[] = [];
  /** The kind of the next token, which is empty at the end of a line. */
  next = '';
  /** How many expressions are being read inside one another. */
  nesting = 0;
  line: Line | undefined;
  readonly #source: string;
  #tokens: readonly Token[] = [];
  #index = 0;

  constructor(source: string) {
    this.#source = source;
  }

  /** The place to give to `wrap` later. */
  get here(): number {
    return this.drafts.length;
  }

  begin(line: Line): void {
    this.line = line;
    this.#moveTo(line.tokens, 0);
  }

  peek(ahead = 0): Token | undefined {
    return this.#tokens[this.#index + ahead];
  }

  take(kind = this.next): void {
    const token = this.peek();
    if (token) this.#add(kind, token.from, token.to, []);
    this.#moveTo(this.#tokens, this.#index + 1);
  }

  /** Takes the next token, with a child for each of its `fields`, which `read` reads. */
  takeWithFields(read: () => void): void {
    const [tokens, index, token, start] = [this.#tokens, this.#index, this.peek(), this.here];
    if (!token?.fields) this.fail();
    for (const field of token?.fields ?? []) {
      this.#moveTo(field, 0);
      read();
    }
    if (token) this.#add(token.kind, token.from, token.to, this.drafts.splice(start));
    this.#moveTo(tokens, index + 1);
  }

  accept(wanted: string, kind = wanted): boolean {
    if (this.next !== wanted) return false;
    this.take(kind);
    return true;
  }

  expect(wanted: string, kind = wanted): void {
    if (!this.accept(wanted, kind)) this.fail();
  }

  /** Reading goes on, because a file that Python rejects still has functions and imports. */
  fail(): void {
    const token = this.peek() ?? this.#tokens.at(-1);
    if (this.line && token && !this.errors.has(this.line)) this.errors.set(this.line, token);
  }

  /** Whether a node of this kind has been read since `start`, and is not inside another. */
  has(kind: string, start: number): boolean {
    return this.drafts.findLastIndex((draft, at) => at < start || draft.kind === kind) >= start;
  }

  /** Makes one node of all that has been read since `start`. */
  wrap(kind: string, start: number): void {
    const [first, last] = [this.drafts[start], this.drafts.at(-1)];
    if (!first || !last || (first.height > TALLEST && kind.endsWith('Expression'))) return;
    this.#add(kind, first.from, last.to, this.drafts.splice(start));
  }

  #add(kind: string, from: number, to: number, children: Draft[]): void {
    const height = children.reduce((most, child) => Math.max(most, child.height + 1), 0);
    this.drafts.push({ kind, text: this.#source.slice(from, to), from, to, children, height });
  }

  #moveTo(tokens: readonly Token[], index: number): void {
    this.#tokens = tokens;
    this.#index = index;
    this.next = tokens[index]?.kind ?? '';
  }
}
