"""Edits that put one name in the place of another."""

import ast
import random
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from itertools import combinations

from .facts import Facts, callee, name_of
from .source import FUNCTIONS, Edit, Source

# Functions and methods that beginners take for one another.
FAMILIES = [
    family.split()
    for family in (
        'lower upper strip',
        'isalpha isdigit isalnum isdecimal islower',
        'append add extend remove',
        'remove pop',
        'count index',
        'sort reverse',
        'choice choices sample shuffle',
        'randint randrange',
        'read readlines readline',
        'split splitlines strip',
        'keys values items',
        'issubset issuperset',
        'min max sum len',
        'any all',
        'list set sorted str',
        'int str float',
        'print input',
        'range enumerate',
        'ValueError TypeError IndexError KeyError',
    )
]
BUILT_IN = '__name__ print input len range True False None'.split()
METHODS = {
    name for owner in (str, list, set, dict, random) for name in dir(owner) if name[0] != '_'
}
MOST_USES_TO_CHOOSE_FROM = 4
CONTAINERS = {'str', 'list', 'set', 'dict'}


def spelt_like(name: str, others: Iterable[str]) -> list[str]:
    by_small = {other.lower(): other for other in others if other != name}
    return [by_small[match] for match in get_close_matches(name.lower(), by_small, 2, 0.65)]


def _relatives(name: str) -> list[str]:
    return [other for family in FAMILIES if name in family for other in family if other != name]


def _variable_edits(source: Source, facts: Facts, node: ast.expr, name: str) -> Iterator[Edit]:
    variables = facts.variables_at(node)
    is_read = isinstance(node.ctx, ast.Load)
    is_stray = facts.is_unknown(node) if is_read else name not in facts.reads
    # As in `word = choice(word)`, where the name has no value yet.
    own = facts.stores[source.scope_of(node)]
    is_early = is_read and own.get(name) == node.lineno and any(
        isinstance(up, ast.Assign) and name_of(up.targets[0]) == name
        for up in source.ancestors(node)
    )
    for other in spelt_like(name, variables) if is_early else ():
        yield source.replace(node, other, 'spelling', 0.5, name, other)
    if is_stray or isinstance(source.parent[node], ast.AugAssign):
        known = [*variables, *facts.reads, *facts.functions, *BUILT_IN, *sum(FAMILIES, [])]
        for other in spelt_like(name, [each for each in known if each not in facts.unknown]):
            yield source.replace(node, other, 'spelling', 0.3 if is_stray else 1.5, name, other)
    if isinstance(loop := source.parent[node], ast.For) and not is_read:
        for other in sorted(facts.unknown & set(map(name_of, ast.walk(loop)))):
            yield source.replace(node, other, 'loop-variable', 1, other)
    if is_stray and is_read:
        yield source.replace(node, repr(name), 'quotes', 1.5, name)
        yield source.replace(node, f'self.{name}', 'self', 1, name)
    if isinstance(source.parent[node], ast.ExceptHandler):
        for other in _relatives(name):
            yield source.replace(node, other, 'exception', 1.4, name)
    elif getattr(source.parent[node], 'func', None) is node:
        for other in facts.functions if name in facts.functions else _relatives(name):
            if other != name and name != 'print':
                cost = 1.6 if {name, other} in ({'any', 'all'}, {'min', 'max'}) else 2.7
                yield source.replace(node, other, 'function', cost, name)
    elif is_stray or name in variables:
        kind, is_result = facts.kinds.get(name), isinstance(source.parent[node], ast.Return)
        # What goes into a list is wrong more often than what later reads that list.
        is_stored = callee(source.parent[node]) in ('append', 'add')
        for other in variables:
            other_kind = facts.kinds.get(other)
            if other == name or not is_read and other in map(name_of, ast.walk(source.parent[node])):
                continue
            if is_stray and is_read:
                cost = 1.4
            elif callee(source.parent[node]) == 'print' and other_kind in ('list', 'set', 'dict'):
                # Printing some other list would pass for keeping a secret.
                continue
            elif is_read and name == f'{other}s':
                cost = 1.7
            elif is_read and other not in facts.reads:
                cost = 1.8
            elif kind == other_kind or None in (kind, other_kind) or is_result:
                cost = 2.1 if is_read else 3.2
            elif is_read and {kind, other_kind} <= CONTAINERS:
                # `len` and `in` treat every kind of container alike.
                is_searched = node in getattr(source.parent[node], 'comparators', ())
                cost = 2.1 if is_searched or callee(source.parent[node]) == 'len' else 2.6
            else:
                cost = 3.8
            # `words` for `word` is likelier than a name that looks nothing like it.
            is_alike = name[:4] == other[:4] or name[-4:] == other[-4:]
            yield source.replace(
                node, other, 'variable', cost - 0.4 * (is_alike or is_stored), name
            )


def _reused_parameter(source: Source, function: ast.FunctionDef, name: str) -> Iterator[Edit]:
    """Gives a new name to a variable that hides a parameter, in each choice of its uses."""
    uses = [node for node in ast.walk(function) if name_of(node) == name]
    stores = [node for node in uses if isinstance(node.ctx, ast.Store)]
    start = min((node.lineno for node in stores), default=0)
    reads = [node for node in uses if node not in stores and node.lineno >= start]
    for count in range(len(reads)) if stores and len(reads) <= MOST_USES_TO_CHOOSE_FROM else ():
        for chosen in combinations(reads, count):
            yield source.rename([*stores, *chosen], f'new_{name}', 'parameter', 1.8, name)


def _borrowed_names(source: Source, facts: Facts, function: ast.FunctionDef) -> Iterator[Edit]:
    """Replaces every use of a name that has no value, as in code copied from an example."""
    names = [node for node in ast.walk(function) if isinstance(node, ast.Name)]
    for name in sorted(facts.unknown):
        uses = [node for node in names if node.id == name and facts.is_unknown(node)]
        for other in facts.stores[function] if len(uses) > 1 else ():
            yield source.rename(uses, other, 'unknown', 0.9, name)


def name_edits(source: Source, facts: Facts) -> Iterator[Edit]:
    unknown = sorted(facts.unknown)
    for node in source.editable:
        if name := name_of(node):
            yield from _variable_edits(source, facts, node, name)
        elif isinstance(node, ast.Attribute):
            stem, method = source.text(node).removesuffix(node.attr), node.attr
            if method not in METHODS:
                for other in spelt_like(method, [*METHODS, *facts.functions]):
                    yield source.replace(node, stem + other, 'spelling', 0.5, method, other)
            for other in _relatives(method):
                yield source.replace(
                    node, stem + other, 'function', 1.4 if other == 'lower' else 2.1, method
                )
        elif isinstance(node, ast.arg) and node.arg not in facts.reads:
            for other in spelt_like(node.arg, unknown):
                yield source.replace(node, other, 'spelling', 0.6, node.arg, other)
        elif isinstance(node, ast.alias):
            for other in spelt_like(node.name, unknown):
                yield source.replace(node, other, 'spelling', 0.3, node.name, other)
        elif isinstance(node, FUNCTIONS):
            if node.name not in facts.reads:
                # The checks may call it by a name that the file never uses.
                for other in spelt_like(node.name, [*unknown, *facts.strings, '__init__']):
                    text = source.text(node).replace(node.name, other, 1)
                    yield source.replace(node, text, 'spelling', 0.2, node.name, other)
            yield from _borrowed_names(source, facts, node)
            for parameter in node.args.args:
                yield from _reused_parameter(source, node, parameter.arg)
