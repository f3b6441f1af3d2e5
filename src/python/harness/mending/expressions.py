"""Edits inside one expression."""

import ast
import re
from collections.abc import Iterator

from .facts import Facts, callee, name_of
from .literals import Change, literal_changes
from .pairs import pair_changes
from .source import Edit, Source

# What a value of each kind often lacks.
STEPS = {
    'str': '$.lower();int($);len($);$.strip();set($);$.upper();list($)',
    'int': 'str($);$ - 1;$ + 1',
    'list': "set($);len($);''.join($);list($);random.choice($)",
    'set': 'len($);list($)',
    None: 'str($);len($);$[0];$ + 1;$ - 1;$.lower();int($);set($);list($)',
}
CONVERSIONS = ('str($)', 'list($)', 'set($)')


def _calls_beside(source: Source, node: ast.expr, function: str) -> Iterator[str]:
    """The other calls of a function that are made where this node is."""
    for other in ast.walk(source.scope_of(node)):
        if callee(other) == function and other is not node:
            yield source.text(other)


def _is_short(facts: Facts, node: ast.expr) -> bool:
    """Whether this calls one of the program's functions with fewer values than it takes."""
    function = facts.functions.get(callee(node))
    wanted = function.args.args if function else []
    return len(getattr(node, 'args', ())) < sum(arg.arg != 'self' for arg in wanted)


def _call_changes(source: Source, facts: Facts, node: ast.Call) -> Iterator[Change]:
    name, whole = callee(node), source.text(node)
    args = [source.text(arg) for arg in node.args]
    if isinstance(node.func, ast.Attribute):
        owner = source.text(node.func.value)
        yield owner, 'extra', 2.5, f'.{name}()'
        yield f'{name}({owner})', 'method', 1 if name == 'len' else 4, name
        if name == 'insert' and len(args) == 2:
            yield f'{owner}[{args[0]}] = {args[1]}', 'function', 1.8, name
        if name == 'join' and args:
            yield f'{args[0]}.join({owner})', 'order', 2, owner, args[0]
    elif len(args) == 1 and name in facts.kinds:
        yield f'{name}[{args[0]}]', 'square-brackets', 0.8, name
    elif len(args) == 1 and facts.is_unknown(node.func):
        yield f'{args[0]}.{name}()', 'method', 0.8, name
    if len(args) == 1 and name not in ('print', 'input'):
        yield args[0], 'extra', 2.4, f'{name}()'
    if len(args) == 1 and name == 'enumerate':
        yield f'{whole[:-1]}, 1)', 'start', 2, name
    if len(args) == 1 and name == 'range':
        yield f'range(1, {args[0]} + 1)', 'start', 2.4, name
        if callee(node.args[0]) == 'len':
            yield args[0][4:-1], 'extra', 2, 'range(len())'
    if not args and not node.keywords:
        yield source.text(node.func), 'extra', 3.5, '()'
    is_short = _is_short(facts, node)
    for other in _calls_beside(source, node, name) if is_short else []:
        yield other, 'argument', 0.6, name
    for variable in facts.variables_at(node) if is_short else []:
        for place in range(len(args) + 1):
            given = [*args[:place], variable, *args[place:], *map(source.text, node.keywords)]
            yield f'{source.text(node.func)}({", ".join(given)})', 'argument', 1.1, name


def _value_changes(source: Source, facts: Facts, node: ast.expr) -> Iterator[Change]:
    """For a value that needs one more step."""
    text, parent = source.text(node), source.parent[node]
    name = name_of(node)
    if getattr(parent, 'func', None) is node or isinstance(parent, ast.Expr) and callee(node):
        return
    if name in facts.functions or isinstance(node, ast.Attribute) and name not in facts.kinds:
        yield f'{text}()', 'not-called', 0.6, getattr(node, 'attr', text)
        yield from ((call, 'not-called', 0.7, text) for call in _calls_beside(source, node, text))
    elif not isinstance(parent, ast.Attribute) or callee(node) == 'input':
        is_shown = callee(parent) == 'print' or isinstance(parent, ast.FormattedValue)
        is_typed = any(callee(inner) == 'input' for inner in ast.walk(node))
        cost = 1.5 if is_typed else 3 if is_shown else 2.3
        is_joined = isinstance(parent, ast.BinOp) and facts.kind_of(parent) == 'str'
        if is_joined and isinstance(parent.op, ast.Add) and facts.kind_of(node) in ('int', 'float'):
            yield f'str({text})', 'step', 0.7, text
        # Converting one side of a test can settle it for good, which mends a function by a fluke.
        is_tested = facts.wanted and isinstance(parent, ast.Compare)
        for rank, step in enumerate(filter(None, STEPS.get(facts.kind_of(node), '').split(';'))):
            kind = 'by-one' if step[-2:] == ' 1' else 'step'
            is_bound = kind == 'by-one' and (
                isinstance(parent, ast.Slice)
                or callee(parent) in ('range', 'randint', 'randrange', 'find')
            )
            if kind == 'by-one' and text[-2:] in (' 1', '-1', '+1') or is_tested and step in CONVERSIONS:
                continue
            yield step.replace('$', text), kind, 1.2 if is_bound else cost + 0.2 * rank, text
        # Anywhere else, `sorted` would do the work of the student's own loop.
        is_shown_or_compared = isinstance(parent, ast.Compare) or callee(parent) == 'join'
        if facts.kind_of(node) == 'list' and is_shown_or_compared:
            yield f'sorted({text})', 'step', 2.7, text
    for owner, function in facts.functions.items() if name and facts.is_unknown(node) else ():
        if name in facts.results_of(function):
            for call in _calls_beside(source, node, owner):
                yield call, 'local', 0.5, text, owner
    for number in facts.of_kind(node, 'int', 'float') if facts.kind_of(node) == 'int' else ():
        if number not in facts.reads:
            yield f'{text} + {number}', 'unused', 1.2, number
    if facts.kinds.get(name) == 'int' and name in facts.newest_values(node):
        for items in facts.of_kind(node, 'str', 'list', None):
            yield f'{items}[{name}]', 'position', 2.2, name
    if callee(node) in ('choice', 'index', 'find', *facts.functions) or callee(
        getattr(node, 'value', 0)
    ):
        for variable in facts.of_kind(node, facts.kind_of(node) or 'str'):
            if not _is_short(facts, node):
                yield variable, 'again', 2.4, text
    if getattr(parent, 'iter', None) is node:
        for step in ('range($)', 'range(len($))', 'enumerate($)'):
            yield step.replace('$', text), 'loop-over', 2, text


def _test_changes(source: Source, facts: Facts, node: ast.expr) -> Iterator[Change]:
    text = source.text(node)
    # A comparison is turned round by its sign.
    if not isinstance(node, ast.UnaryOp | ast.Compare):
        is_simple = isinstance(node, ast.Call | ast.Name | ast.Attribute)
        yield f'not {text}' if is_simple else f'not ({text})', 'opposite', 1.9 - is_simple / 2, text
    for test in facts.likely_tests(node):
        if facts.unread_parameters(node) & set(test.split()):
            yield test, 'test', 2, text
            yield f'{text} and {test}', 'part-of-test', 2, text
        yield test, 'test', 4, text
        if isinstance(source.parent[node], ast.While):
            yield f'{text} and {test}', 'part-of-test', 3.4, text
        else:
            is_twin = test.split()[:2] == text.split()[:2]
            yield f'{text} or {test}', 'part-of-test', 2.3 if is_twin else 3.4, text
            yield f'{text} and {test}', 'part-of-test', 4.2, text


def _changes(source: Source, facts: Facts, node: ast.expr) -> Iterator[Change]:
    yield from pair_changes(source, facts, node)
    yield from literal_changes(source, facts, node)
    if isinstance(node, ast.Call):
        yield from _call_changes(source, facts, node)
    if isinstance(node, ast.UnaryOp):
        is_not = isinstance(node.op, ast.Not)
        rest = re.sub(r'^(not|[-+~])\s*', '', source.text(node))
        yield (rest, 'opposite', 1.3, source.text(node)) if is_not else (rest, 'extra', 2.5, '-')
    if isinstance(node, ast.Subscript):
        owner = source.text(node.value)
        cost = 3 if facts.kind_of(node.value) else 0.8
        yield f'{owner}({source.text(node.slice)})', 'round-brackets', cost, owner
        yield owner, 'extra', 1.5 if facts.fields_of(node.value) else 2.6, source.text(node).removeprefix(owner)
        place = source.text(node.slice)
        if ':' in place:
            for other in (place.replace(':', '::'), ':'.join(reversed(place.split(':')))):
                yield f'{owner}[{other}]', 'slice', 2, place
        elif name_of(node.slice):
            yield place, 'item', 2.2, source.text(node)
        yield f'random.choice({owner})', 'fixed-pick', 2.8, source.text(node)
    if isinstance(node, ast.Name | ast.Attribute | ast.Call | ast.Subscript | ast.BinOp):
        if isinstance(getattr(node, 'ctx', ast.Load()), ast.Load):
            yield from _value_changes(source, facts, node)
    parent = source.parent[node]
    if isinstance(parent, ast.BoolOp) and isinstance(node, ast.Call | ast.Name):
        yield f'not {source.text(node)}', 'opposite', 1.4, source.text(node)
    if getattr(parent, 'test', None) is node or node in getattr(parent, 'ifs', ()):
        yield from _test_changes(source, facts, node)


def expression_edits(source: Source, facts: Facts) -> Iterator[Edit]:
    for node in source.editable:
        if isinstance(node, ast.expr):
            yield from (source.replace(node, *change) for change in _changes(source, facts, node))
