"""Which names a line can use and what they hold, so that few senseless edits are made."""

import ast
import builtins
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from ..host import Message
from .source import FUNCTIONS, Source

DISPLAYS = {ast.List: 'list', ast.ListComp: 'list', ast.Tuple: 'list', ast.Set: 'set'}
DISPLAYS |= {ast.SetComp: 'set', ast.Dict: 'dict', ast.JoinedStr: 'str', ast.Compare: 'bool'}
RESULTS = {
    name: kind
    for kind, names in {
        'str': 'input str lower upper strip join replace read choice',
        'int': 'int len count index find sum randint randrange',
        'list': 'list sorted split readlines splitlines',
        'set': 'set',
        'bool': 'all any isalpha isdigit isdecimal',
    }.items()
    for name in names.split()
}

# By its first character, for a value that was too long to keep whole.
OPENINGS = {'[': [], '(': (), '{': set(), "'": '', '"': ''}
LONGEST_RECORD = 4


def _values_of(reprs: list[str]) -> Iterator[object]:
    for text in reprs:
        with suppress(KeyError):
            try:
                yield ast.literal_eval(text)
            except Exception:
                yield OPENINGS[text[:1]]


def _kind_of(value: object) -> str | None:
    return {tuple: 'list', type(None): None}.get(type(value), type(value).__name__)


def callee(node: ast.AST) -> str:
    """The name of the function or method, if this is a call."""
    function = node.func if isinstance(node, ast.Call) else None
    return getattr(function, 'id', None) or getattr(function, 'attr', '')


def name_of(node: ast.AST) -> str | None:
    """A variable's name. An attribute of `self` counts as a variable."""
    if isinstance(node, ast.Attribute) and getattr(node.value, 'id', '') == 'self':
        return f'self.{node.attr}'
    return node.id if isinstance(node, ast.Name) else None


def is_first_value(node: ast.AST) -> bool:
    """Whether this is an assignment such as `found = False` or `letters = []`."""
    if not isinstance(node, ast.Assign):
        return False
    return all(name_of(inner) in (None, 'set', 'list') for inner in ast.walk(node.value))


def _idle_variables(nodes: list[ast.AST]) -> set[str]:
    started = {
        name_of(node.targets[0])
        for node in nodes
        if is_first_value(node) and not getattr(node.value, 'elts', None)
    }
    stores = Counter(name_of(node) for node in nodes if type(getattr(node, 'ctx', 0)) is ast.Store)
    filled = {
        name_of(node.value) for node in nodes if getattr(node, 'attr', '') in ('append', 'add')
    }
    return {name for name in started - filled if name and stores[name] == 1}


class Facts:
    def __init__(self, source: Source, clues: Message) -> None:
        self._source = source
        # What the failing check says it wanted.
        self.numbers: list[int] = clues['numbers']
        self.strings: list[str] = clues['strings']
        self.wanted: list[str] = clues['wanted']
        self.kind_of_wanted = next(map(_kind_of, _values_of(self.wanted)), None)
        seen = {name: list(_values_of(reprs)) for name, reprs in clues['values'].items()}
        # The fullest value that each variable held, and those that were once empty or 0.
        self._samples = {name: values[-1] for name, values in seen.items() if values}
        self.empty = {name for name, values in seen.items() if not all(values)}
        kinds = {name: _kind_of(value) for name, value in self._samples.items()}
        self.kinds: dict[str, str] = {name: kind for name, kind in kinds.items() if kind}
        self.functions = {node.name: node for node in source.nodes if isinstance(node, FUNCTIONS)}
        self.reads: set[str] = set()
        # Variables that start from a fixed value which nothing ever changes.
        self.idle = _idle_variables(source.nodes)
        # The first line to set each variable, by scope.
        self.stores: dict[ast.AST, dict[str, int]] = defaultdict(dict)
        self._others = {*self.functions, *dir(builtins)}
        for node in sorted(source.nodes, key=lambda node: getattr(node, 'lineno', 0)):
            self._learn(node)
        self.unknown = {
            name_of(node) for node in source.nodes if name_of(node) and self.is_unknown(node)
        }

    def _learn(self, node: ast.AST) -> None:
        name = node.arg if isinstance(node, ast.arg) else name_of(node)
        if name and isinstance(getattr(node, 'ctx', None), ast.Load):
            self.reads.add(name)
        elif name and name != 'self':
            scope = self._source.tree if '.' in name else self._source.scope_of(node)
            self.stores[scope].setdefault(name, node.lineno)
        elif isinstance(node, ast.alias | ast.ClassDef):
            self._others.add(getattr(node, 'asname', None) or node.name.partition('.')[0])
        elif isinstance(node, ast.Global):
            self.stores[self._source.tree] |= dict.fromkeys(node.names, 0)
        elif isinstance(node, ast.Assign) and (kind := self.kind_of(node.value)):
            for target in filter(None, map(name_of, node.targets)):
                self.kinds.setdefault(target, kind)

    @cache
    def variables_at(self, node: ast.AST) -> list[str]:
        scope = self._source.scope_of(node)
        own = [name for name, line in self.stores[scope].items() if line <= node.end_lineno]
        outer = [] if scope is self._source.tree else self.stores[self._source.tree]
        has_self = any(arg.arg == 'self' for arg in getattr(getattr(scope, 'args', 0), 'args', []))
        return [name for name in dict.fromkeys([*own, *outer]) if has_self or '.' not in name]

    def of_kind(self, node: ast.AST, *kinds: str | None) -> Iterator[str]:
        return (name for name in self.variables_at(node) if self.kinds.get(name) in kinds)

    def is_unknown(self, node: ast.AST) -> bool:
        name, scopes = name_of(node), [self._source.tree, *self._source.ancestors(node)]
        if any(name in self.stores.get(scope, ()) for scope in scopes):
            return False
        # `list` for `lst` is no error until it is used as a value.
        is_value = not isinstance(scopes[1], ast.Call | ast.keyword | ast.arg | ast.Compare)
        if name in ('list', 'tuple') and (is_value or callee(scopes[1]) in ('len', 'max', 'min')):
            return True
        return name.removeprefix('self.') not in {*self._others, 'self'}

    def _sample_of(self, node: ast.AST) -> object:
        match node:
            case ast.Subscript(owner, ast.Slice()):
                return self._sample_of(owner)
            case ast.Subscript(owner, place) | ast.Call(ast.Name('min' | 'max' as place), [owner]):
                items, index = self._sample_of(owner), getattr(place, 'value', 0)
                with suppress(Exception):
                    return items[index]
                return None
        return self._samples.get(name_of(node))

    def fields_of(self, node: ast.AST) -> range:
        """The positions in this value, if it is a record such as `('Ada', 36)`."""
        value = self._sample_of(node)
        is_record = type(value) is tuple or type(value) is list and len(set(map(type, value))) > 1
        is_flat = is_record and not any(isinstance(item, tuple | list) for item in value)
        return range(len(value) if is_flat and len(value) <= LONGEST_RECORD else 0)

    @cache
    def kind_of(self, node: ast.AST) -> str | None:
        if isinstance(node, ast.Constant):
            return type(node.value).__name__
        if isinstance(node, ast.BinOp):
            return self.kind_of(node.left) or self.kind_of(node.right)
        if isinstance(node, ast.Subscript):
            return _kind_of(self._sample_of(node))
        return (
            DISPLAYS.get(type(node)) or RESULTS.get(callee(node)) or self.kinds.get(name_of(node))
        )

    @cache
    def newest_values(self, node: ast.AST) -> list[str]:
        """What a line here is most likely about: loop variables, and lines that were typed."""
        source, found = self._source, []
        for other in ast.walk(source.scope_of(node)):
            if isinstance(other, ast.For) and other.lineno <= node.lineno <= other.end_lineno:
                found += filter(None, map(name_of, ast.walk(other.target)))
            elif isinstance(other, ast.Assign) and other.lineno <= node.end_lineno:
                if any(callee(inner) in ('input', *self.functions) for inner in ast.walk(other)):
                    found += filter(None, map(name_of, other.targets))
            elif isinstance(other, ast.If) and other.lineno < node.lineno <= other.end_lineno:
                found += filter(None, map(name_of, ast.walk(other.test)))
            elif isinstance(other, ast.arg) and other.arg != 'self':
                found.append(other.arg)
        usable = set(self.of_kind(node, 'str', 'int', None))
        usable |= {name for name in found if self.fields_of(ast.Name(name))}
        return [name for name in dict.fromkeys(found) if name in usable]

    @cache
    def results_of(self, function: ast.AST) -> set[str | None]:
        """The variables that a function returns as they are."""
        returns = (node for node in ast.walk(function) if isinstance(node, ast.Return))
        return {name_of(node.value) for node in returns if node.value} - {None}

    @cache
    def unread_parameters(self, node: ast.AST) -> set[str]:
        inside = list(ast.walk(self._source.scope_of(node)))
        given = {each.arg for each in inside if isinstance(each, ast.arg)}
        return given - set(map(name_of, inside))

    def likely_tests(self, node: ast.AST) -> Iterator[str]:
        """Conditions that a beginner's loop often needs."""
        for value in self.newest_values(node):
            if self.kinds.get(value) in ('str', None):
                yield from (f'len({value}) != 1', f'not {value}.isalpha()', f'{value}.isdigit()')
            if self.kinds.get(value) != 'int' or self.wanted:
                for held in self.of_kind(node, 'list', 'set'):
                    yield from (f'{value} in {held}', f'{value} not in {held}')
        for record in self.variables_at(node):
            for field in self.fields_of(ast.Name(record)):
                kind = self.kind_of(ast.Subscript(ast.Name(record), ast.Constant(field)))
                yield from (f'{record}[{field}] == {name}' for name in self.of_kind(node, kind))
        for number in self.of_kind(node, 'int'):
            yield from (f'{number} > 0', f'{number} == 0')
        for items in self.of_kind(node, 'list') if self.wanted else ():
            yield f'len({items}) > 0'
        for flag in self.of_kind(node, 'bool'):
            yield from (flag, f'not {flag}')
