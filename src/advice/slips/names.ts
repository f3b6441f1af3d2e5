// Names that have no value where they are used.
import type { Found } from './slip.ts';
import { unquoted } from './syntax.ts';
import { around, childOf, within, isWithin, nameOf, type Node } from '../../syntax/tree.ts';

const BUILT_IN = `abs aiter all anext any ascii bin bool breakpoint bytearray bytes callable chr
  classmethod compile complex copyright credits delattr dict dir divmod enumerate eval exec exit
  filter float format frozenset getattr globals hasattr hash help hex id input int isinstance
  issubclass iter len license list locals map max memoryview min next object oct open ord pow print
  property quit range repr reversed round set setattr slice sorted staticmethod str sum super tuple
  type vars zip Ellipsis NotImplemented True False None KeyboardInterrupt StopIteration
  StopAsyncIteration SystemExit GeneratorExit`.split(/\s+/);
const ALSO_BUILT_IN = /^__|^(_?[A-Z]\w*)?(Error|Warning|Exception|ExceptionGroup)$/;
const MODULES = /^(random|time|os|sys|string|math|json|csv|re)$/;
const PYTHON_2 = new Map(
  Object.entries({
    raw_input: 'input',
    xrange: 'range',
    unicode: 'str',
    basestring: 'str',
    unichr: 'chr',
    long: 'int',
    reduce: 'functools.reduce',
  }),
);
/** Code that can make names which reading cannot see, or that picks its names by version. */
const HIDES_NAMES =
  /\bimport\s*\*|\b(globals|locals|vars|exec)\(|builtins|global_enum|_convert_|version_info|^# %% .*, runs /m;
const SCOPE = /^(Script|FunctionDefinition|LambdaExpression|ClassDefinition)$/;

/** A place where a name gets a value. */
interface Binding {
  readonly name: Node;
  /** The statement or expression that gives it. */
  readonly by: Node;
  readonly scope: Node | undefined;
}

function roleOf(name: Node): 'read' | 'neither' | Binding {
  let target = name;
  while (/^(Tuple|Array|Parenthesized)Expression$/.test(target.parent?.kind ?? '')) {
    target = target.parent ?? target;
  }
  const { parent: by = name, before, after } = target;
  const binding = { name, by, scope: around(name, SCOPE) };
  if (before?.kind === 'as' || after?.text === ':=') return binding;
  switch (by.kind) {
    case 'FunctionDefinition':
    case 'ClassDefinition':
      return { ...binding, scope: around(by, SCOPE) };
    case 'ImportStatement': {
      const isSource = name.from < (childOf(by, 'import')?.from ?? 0);
      return isSource || before?.kind === '.' || after?.kind === 'as' ? 'neither' : binding;
    }
    case 'AssignStatement':
      return by.children.some(({ kind, from }) => /AssignOp|TypeDef/.test(kind) && from > name.from)
        ? binding
        : 'read';
    case 'UpdateStatement':
      return before ? 'read' : binding;
    case 'ParamList':
    case 'TypeParamList':
      return before?.kind === 'AssignOp' ? 'read' : binding;
    case 'TypeDefinition':
      return before?.kind === 'type' ? binding : 'neither';
    case 'ScopeStatement':
      return 'neither';
  }
  if (after?.kind === 'AssignOp' || before?.kind === '.') return 'neither';
  if (around(name, /^Pattern$/) && !/^(Call|Member)Expression$/.test(name.parent?.kind ?? ''))
    return binding;
  let word = before;
  while (word && word.kind !== 'for' && word.kind !== 'in') word = word.before;
  if (word?.kind === 'for') return by.kind === 'ForStatement' ? binding : { ...binding, scope: by };
  // Python does not work out an annotation until it is asked to.
  return around(name, /^Type(Def|Definition|ParamList)$/) ? 'neither' : 'read';
}

export interface Names {
  readonly reads: readonly Node[];
  readonly bindings: ReadonlyMap<string, readonly Binding[]>;
  /** The bindings of the nearest scope that has this name. */
  readonly lookUp: (name: Node, text?: string) => Binding[];
}

export function readNames(nodes: readonly Node[]): Names {
  const reads: Node[] = [];
  const bindings = new Map<string, Binding[]>();
  const shared = nodes.filter(({ parent }) => parent?.kind === 'ScopeStatement');
  for (const node of nodes.filter(({ kind }) => kind === 'VariableName')) {
    const role = roleOf(node);
    if (role === 'read') reads.push(node);
    if (typeof role === 'string') continue;
    const declared = shared.find(
      (each) => each.text === node.text && around(each, SCOPE) === role.scope,
    );
    const outer = declared?.parent?.text.startsWith('nonlocal') && role.scope;
    const binding = declared ? { ...role, scope: outer ? around(outer, SCOPE) : nodes[0] } : role;
    bindings.set(node.text, [...(bindings.get(node.text) ?? []), binding]);
  }
  function lookUp(name: Node, text = name.text): Binding[] {
    const all = bindings.get(text);
    let isInFunction = false;
    for (let node = name.parent; all && node; node = node.parent) {
      const here = all.filter(({ scope }) => scope === node);
      const isHidden =
        isInFunction && node.kind === 'ClassDefinition' && !childOf(node, 'TypeParamList');
      if (here.length > 0 && !isHidden) return here;
      isInFunction ||= node.kind === 'Body' && node.parent?.kind === 'FunctionDefinition';
    }
    return [];
  }
  return { reads, bindings, lookUp };
}

/** The same but for capitals or, in a longer name, for one letter. */
function isAlike(one: string, other: string): boolean {
  const forms = (name: string): string[] => {
    const lower = name.toLowerCase();
    const shorter = [...lower].map((_, index) => lower.slice(0, index) + lower.slice(index + 1));
    return [lower, ...(name.length > 3 ? shorter : [])];
  };
  const others = forms(other);
  return forms(one).some((form) => others.includes(form));
}

function unknownName(name: Node, { bindings, lookUp }: Names): Found {
  const { text } = name;
  const renamed = PYTHON_2.get(text);
  if (renamed) return ['python-2', name, [text, renamed], [name, renamed]];
  if (MODULES.test(text) && name.after?.kind === '.') return ['not-imported', name, [text]];
  const isCalled = name.after?.kind === 'ArgList';
  const builtIn = BUILT_IN.filter((each) => isCalled || /^(True|False|None)$/.test(each));
  const own = [...bindings.keys()].filter((each) => isAlike(text, each) && lookUp(name, each)[0]);
  const meant = own[0] ?? builtIn.find((each) => isAlike(text, each));
  if (meant) return ['misspelt', name, [text, meant], [name, meant]];
  const scopes = bindings.get(text)?.map(({ scope }) => scope) ?? [];
  const [owner] = new Set(scopes).size === 1 ? scopes : [];
  if (owner?.kind === 'FunctionDefinition') return ['local', name, [text, nameOf(owner)]];
  if (scopes.length > 0) return ['elsewhere', name, [text]];
  const call = around(name, /^CallExpression$/);
  return (call && unquoted(call.text, call.from, /^\p{Lu}\p{Ll}/u)) ?? ['undefined', name, [text]];
}

/** `x += 1` or `x = x + 1`. */
function isUpdate({ name, by }: Binding): boolean {
  const value = by.kind === 'AssignStatement' ? name.after?.after : undefined;
  const isFromItself = value?.kind === 'BinaryExpression' && value.children[0]?.text === name.text;
  return isFromItself || by.kind === 'UpdateStatement';
}

/** A search leaves its find in the variable on purpose. It fails only if it is given nothing. */
function isSafeSearch({ by: loop, scope }: Binding, { lookUp }: Names): boolean {
  if (!scope || !within(loop).some(({ kind }) => /^(break|return)$/.test(kind))) return false;
  const above = within(scope).filter(({ from }) => from < (childOf(loop, 'Body')?.from ?? 0));
  const isOverParameter = above.some(
    (node) => isWithin(node, loop) && lookUp(node)[0]?.by.kind === 'ParamList',
  );
  return !isOverParameter || above.some(({ kind }) => kind === 'if');
}

function isAfterItsLoop(name: Node, bound: readonly Binding[], names: Names): boolean {
  const isOtherLoop = ({ by, scope }: Binding): boolean =>
    by.kind === 'ForStatement' && !isWithin(name, by) && scope === around(name, SCOPE);
  if (name.parent?.kind === 'DeleteStatement') return false;
  const last = bound.findLast(({ by }) => by.to <= name.from);
  return last !== undefined && bound.every(isOtherLoop) && !isSafeSearch(last, names);
}

/** `unread` are the words in parts of the file that could not be parsed. */
export function* nameSlips(names: Names, source: string, unread: Set<string>): Generator<Found> {
  if (HIDES_NAMES.test(source)) return;
  const seen = new Set<string>();
  for (const name of names.reads) {
    const { text } = name;
    const bound = names.lookUp(name);
    if (bound.some(({ by }) => by.kind !== 'ForStatement')) continue;
    const key = `${text} ${around(name, SCOPE)?.from}`;
    const isKnown = BUILT_IN.includes(text) || ALSO_BUILT_IN.test(text) || unread.has(text);
    const isTested = around(name, /^TryStatement$/)?.text.match(
      PYTHON_2.has(text) ? /except/ : /NameError/,
    );
    if (seen.has(key) || isTested) continue;
    if (bound.length === 0 && !isKnown) yield unknownName(name, names);
    else if (isAfterItsLoop(name, bound, names)) yield ['after-loop', name, [text]];
    else continue;
    seen.add(key);
  }
  for (const [text, all] of names.bindings) {
    for (const { name, scope } of all.filter(isUpdate)) {
      const bound = all.filter((each) => each.scope === scope);
      if (bound[0]?.name !== name || !bound.every(isUpdate) || unread.has(text)) continue;
      const [outer] = scope ? names.lookUp(scope, text) : [];
      if (scope?.kind === 'ClassDefinition') continue;
      yield outer?.scope?.kind === 'Script'
        ? ['no-global', name, [text, nameOf(scope)]]
        : ['no-start', name, [text]];
    }
  }
}
