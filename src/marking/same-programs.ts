// Finds programs that are equal apart from comments, layout and the names of their variables.
import { SOLUTION, STARTER } from '../assignments/cases/case.ts';
import { nodesOf } from '../checker/code.ts';
import { within, type Node } from '../syntax/tree.ts';
import { programOf } from '../python/program.ts';
import type { Program } from '../python/protocol.ts';
import type { Mark } from './mark.ts';
import { isProgress } from './paths.ts';
import type { Sheet } from './sheet.ts';

/** About ten lines. Shorter programs are often equal by chance. */
const FEWEST_TOKENS = 80;
const SCOPES = ['Script', 'FunctionDefinition', 'LambdaExpression'];
/** What stands just before a name that is being given a value. */
const BINDS_NEXT = ['def', 'class', 'as'];

function scopeOf(node: Node): Node | undefined {
  const { parent } = node;
  // A function's own name belongs to the scope around it.
  const isOwnName = parent?.kind === 'FunctionDefinition' && node.kind === 'VariableName';
  return !parent || (SCOPES.includes(parent.kind) && !isOwnName) ? parent : scopeOf(parent);
}

/** The names that this node gives a value, directly. */
function boundBy({ kind, children }: Node): Node[] {
  const at = (wanted: string): number => children.findLastIndex((each) => each.kind === wanted);
  const targets = (nodes: readonly Node[]): Node[] =>
    nodes.flatMap((node) => (/^(Tuple|Array)Expression$/.test(node.kind) ? within(node) : node));
  if (kind === 'ParamList') return children.filter((_, i) => children[i - 1]?.kind !== 'AssignOp');
  if (at('for') >= 0)
    return targets(
      children.slice(
        children.findIndex((each) => each.kind === 'for'),
        at('in'),
      ),
    );
  if (/^(AssignStatement|NamedExpression)$/.test(kind))
    return targets(children.slice(0, Math.max(at('AssignOp'), 0)));
  return children.filter((_, index) => BINDS_NEXT.includes(children[index - 1]?.kind ?? ''));
}

/** Each variable is numbered, within its own function, in the order in which it is first met. */
function tokensOf(program: Program): string[] {
  const nodes = nodesOf(program);
  const names = new Map<Node | undefined, Map<string, string>>();
  const shared = new Set(
    nodesOf(program, 'ScopeStatement').flatMap((node) => node.children.map(({ text }) => text)),
  );
  let variables = 0;
  for (const name of nodes.flatMap(boundBy).filter(({ kind }) => kind === 'VariableName')) {
    const own = scopeOf(name);
    const scope = own?.kind === 'Script' || shared.has(name.text) ? undefined : own;
    const known = names.get(scope) ?? new Map<string, string>();
    names.set(scope, known.set(name.text, known.get(name.text) ?? `$${variables++}`));
  }
  function renamed(node: Node): string {
    for (let scope = scopeOf(node); scope; scope = scopeOf(scope)) {
      const found = names.get(scope)?.get(node.text);
      if (found) return found;
    }
    return names.get(undefined)?.get(node.text) ?? node.text;
  }
  function write(node: Node): string[] {
    const { kind, text, children } = node;
    const isDocstring = kind === 'ExpressionStatement' && children[0]?.kind === 'String';
    if (isDocstring || kind === ';') return [];
    if (kind === 'VariableName') return [renamed(node)];
    if (!kind.endsWith('String')) {
      const inner = children.length > 0 ? children.flatMap(write) : [text];
      return kind === 'Body' ? [...inner, 'end'] : inner;
    }
    const fields = children.filter((child) => child.kind === 'FormatReplacement');
    const words = fields.reduce((rest, field) => rest.replace(field.text, '{}'), text);
    return [words.replace(/\\?['"]/g, '"'), ...fields.flatMap(write)];
  }
  return nodesOf(program, 'Script').flatMap(write);
}

/** Short, so that a page can know the model answers' fingerprints without holding the answers. */
function hashOf(text: string): string {
  const hashes = [0x01000193, 0x5bd1e995].map((prime) => {
    let hash = 0;
    for (let at = 0; at < text.length; at++) {
      hash = Math.imul(hash ^ text.charCodeAt(at), prime);
      hash ^= hash >>> 15;
    }
    return (hash >>> 0).toString(36);
  });
  return hashes.join('-');
}

const fingerprints = new WeakMap<Program, string | null>();

/** The same for equal programs. Null for one that is too short to tell. */
export function fingerprintOf(program: Program): string | null {
  if (!fingerprints.has(program)) {
    // A copy, so that the parsed code is not kept for as long as the sheet.
    const tokens = tokensOf({ ...program });
    fingerprints.set(program, tokens.length < FEWEST_TOKENS ? null : hashOf(tokens.join(' ')));
  }
  return fingerprints.get(program) ?? null;
}

/** For each row with an equal program, all the rows that have it, itself included. */
export type Same = ReadonlyMap<Mark, readonly Mark[]>;

/** `models` are the fingerprints of the course's starters and model answers, which anyone may have. */
export function samePrograms(
  { marks, spec }: Pick<Sheet, 'marks' | 'spec'>,
  models: readonly string[],
): Same {
  const sources = [SOLUTION, STARTER].flatMap((name) => spec?.own?.sources[name] ?? []);
  const given = [
    ...models,
    ...sources.map((source) => fingerprintOf(programOf('main.py', source))),
  ];
  const groups = new Map<string, Mark[]>();
  for (const mark of marks) {
    const { program } = mark.submission;
    const print = mark.report && program && !isProgress(program.entry) && fingerprintOf(program);
    if (print && !given.includes(print) && !groups.get(print)?.push(mark))
      groups.set(print, [mark]);
  }
  const shared = [...groups.values()].filter((group) => group.length > 1);
  return new Map(shared.flatMap((group) => group.map((mark) => [mark, group] as const)));
}

/** The `student` of each other row with the same program. */
export function sameAs(mark: Mark, same: Same): string[] {
  return (same.get(mark) ?? []).flatMap((other) =>
    other === mark ? [] : other.submission.student,
  );
}
