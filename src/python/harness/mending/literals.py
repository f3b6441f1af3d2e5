"""Changes to a number, a string or an empty container that is written out in the code."""

import ast
import re
from collections.abc import Iterator

from .facts import Facts, callee
from .names import spelt_like
from .source import Source

# The new text, and then an Edit's kind, cost and names.
type Change = tuple[str, str, float, *tuple[str, ...]]

EMPTY = ('[]', "''", 'set()', '0', '{}')
LONGEST_KEY = 20


def _number_changes(facts: Facts, node: ast.Constant, parent: ast.AST) -> Iterator[Change]:
    number = node.value
    for other in dict.fromkeys([number - 1, number + 1, *facts.numbers, 0, 1]):
        # In a game, a position of -1 would only pass by luck.
        if other != number and (other >= 0 or isinstance(parent, ast.Assign) or facts.wanted):
            # Counts mostly go in steps of 1, and are compared with 0.
            is_usual = (other, type(parent)) in ((1, ast.AugAssign), (0, ast.Compare))
            cost = 2.6 if abs(other - number) > 1 else 1.15 if is_usual else 1.9
            yield str(other), 'number', cost, str(number)
    for name in facts.of_kind(node, 'int'):
        yield name, 'fixed-value', 3.2, str(number)


def _string_changes(source: Source, facts: Facts, node: ast.Constant) -> Iterator[Change]:
    value, text, parent = node.value, source.text(node), source.parent[node]
    variables = facts.variables_at(node)
    if re.search(r'\{[A-Za-z_].*\}', value):
        yield f'f{text}', 'f-string', 0.5
    if value in (*variables, 'True', 'False') or value.isdecimal():
        yield value, 'needless-quotes', 1, text
    if callee(parent) in ('print', 'input') or len(value) > LONGEST_KEY:
        return
    alike: list[str] = []
    tidied = {value.lower(), value.strip(), value.replace(' ', '')}
    # One of a long list of words is at fault only if it is unlike the rest.
    is_one_of_many = len(getattr(parent, 'elts', ())) >= 4
    if not is_one_of_many:
        tidied |= {value.upper(), value.title(), f'{value} '}
        written = {other.value for other in source.nodes if isinstance(other, ast.Constant)}
        known = sorted(
            {'__main__', *facts.strings, *(other for other in written if type(other) is str)}
        )
        signs = [other for other in ('', '-', '_', *known) if len(other) < 2]
        alike = spelt_like(value, known)
        tidied |= {*alike, *(signs if len(value) < 3 else [])}
        for name in facts.of_kind(node, 'str'):
            yield name, 'fixed-value', 3.3, text
    for other in sorted(tidied - {value}):
        cost = 1.3 if other in alike or is_one_of_many else 2.2
        yield text[0] + repr(other)[1:-1] + text[-1], 'string', cost, text


def literal_changes(source: Source, facts: Facts, node: ast.expr) -> Iterator[Change]:
    parent = source.parent[node]
    if isinstance(parent, ast.Assign) and (text := ast.unparse(node)) in (*EMPTY, '()', 'None'):
        for other in EMPTY:
            if other != text:
                yield other, 'empty-value', 1 if (text, other) == ('{}', 'set()') else 2.2, text
    # Neither the plain pieces of an f-string nor a docstring has quotes to edit.
    if not isinstance(node, ast.Constant) or isinstance(parent, ast.JoinedStr | ast.Expr):
        return
    if type(node.value) is bool:
        yield str(not node.value), 'flag', 1.5, str(node.value)
    elif type(node.value) is int:
        yield from _number_changes(facts, node, parent)
    elif type(node.value) is str:
        yield from _string_changes(source, facts, node)
