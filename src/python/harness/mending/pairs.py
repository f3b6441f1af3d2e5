"""Changes to a sign and its two sides, or to two neighbours in a call or a tuple."""

import ast
import re
from collections.abc import Iterator
from itertools import pairwise

from .facts import Facts, callee
from .literals import Change
from .messages import is_wording
from .source import Source

SIGNS = {ast.Eq: '==', ast.NotEq: '!=', ast.Lt: '<', ast.LtE: '<=', ast.Gt: '>', ast.GtE: '>='}
SIGNS |= {ast.In: 'in', ast.NotIn: 'not in', ast.Is: 'is', ast.IsNot: 'is not'}
SIGNS |= {ast.Add: '+', ast.Sub: '-', ast.Mult: '*', ast.Div: '/', ast.FloorDiv: '//'}
SIGNS |= {ast.Mod: '%', ast.And: 'and', ast.Or: 'or', ast.BitAnd: '&', ast.BitOr: '|'}
# What each sign is typed in place of, the likeliest first.
MEANT = {
    '==': '!=,in,>=,<=,>,<',
    '!=': '==,not in,>,<',
    '<': '<=,>,>=,!=,==',
    '<=': '<,>=,>,==',
    '>': '>=,<,!=,<=,==',
    '>=': '>,<=,<,==',
    'in': 'not in,==',
    'not in': 'in,!=',
    'is': '==,in',
    'is not': '!=,not in',
    '+': '-,*',
    '-': '+',
    '*': '+',
    '/': '//,%',
    '//': '%,/',
    '%': '//',
    'and': 'or',
    'or': 'and',
    '&': 'and',
    '|': 'or',
}


def _are_apart(one: ast.expr, other: ast.expr) -> bool:
    """As `n < 3` and `n > 8` are. Joined by `and`, they would switch their test off."""
    match one, other:
        case (
            ast.Compare(left, [ast.Lt() | ast.LtE()], [ast.Constant(int(low))]),
            ast.Compare(right, [ast.Gt() | ast.GtE()], [ast.Constant(int(high))]),
        ):
            return ast.dump(left) == ast.dump(right) and low < high
    return False


def pair_changes(source: Source, facts: Facts, node: ast.expr) -> Iterator[Change]:
    match node:
        case ast.Compare():
            items, signs = [node.left, *node.comparators], node.ops
        case ast.BoolOp():
            items, signs = node.values, [node.op] * len(node.values)
        case ast.BinOp():
            items, signs = [node.left, node.right], [node.op]
        case ast.Tuple(elts=items) | ast.Call(args=items) if len(items) < 7:
            signs = [None] * len(items)
        case _:
            return
    whole, position = source.text(node), 0
    for (one, other), operator in zip(pairwise(items), signs):
        left, right, sign = source.text(one), source.text(other), SIGNS.get(type(operator))
        position = whole.find(left, position)
        before, position = whole[:position], position + len(left)
        between, _, after = whole[position:].partition(right)
        if callee(node) != 'print' and sign not in ('==', '!=', '*'):
            cost = 2.6 if isinstance(node, ast.BoolOp) else 2 if sign else 1.4
            yield before + right + between + left + after, 'order', cost, left, right
        if not isinstance(node, ast.Compare) and callee(node) != 'print':
            is_by_one = right == '1' and isinstance(node, ast.BinOp)
            yield (
                before + left + after,
                'extra',
                1.7 if is_by_one else 2.7,
                (between + right).strip(' ,'),
            )
            yield before + right + after, 'extra', 2.9, left
        for rank, meant in enumerate(MEANT[sign].split(',') if sign else []):
            # One text is seldom meant to be greater than another.
            if sign in ('==', '!=') and meant[0] in '<>' and facts.kind_of(one) in ('str', 'list'):
                continue
            if meant == 'and' and _are_apart(one, other):
                continue
            # That would repeat the student's words, to get round a TypeError.
            if meant == '*' and any(map(is_wording, (one, other))):
                continue
            text = before + left + between.replace(sign, meant) + right + after
            # A letter never equals a list.
            is_odd = 'in' in sign and '=' in meant and facts.kind_of(other) in ('list', 'set')
            yield (
                text,
                'sign',
                1.2 + 0.2 * rank + isinstance(node, ast.BinOp) / 2 + 2 * is_odd,
                sign,
            )
        if sign in ('<', '>', '<=', '>=') and right.isdecimal():
            for exact in (f'{equal} {int(right) + by}' for equal in ('==', '!=') for by in (-1, 1)):
                yield f'{before}{left} {exact}{after}', 'test', 2.9, whole
        if sign in ('==', '!=') and '.sort()' in whole:
            yield re.sub(r'([\w.]+)\.sort\(\)', r'sorted(\1)', whole), 'in-place', 1, 'sort'
        if sign in ('==', '!=') and {facts.kind_of(one), facts.kind_of(other)} & {
            'list',
            'set',
            None,
        }:
            for step in ('set', 'len'):
                yield f'{step}({left}){between}{step}({right})', 'both-sides', 2.4, left, right
        if sign in ('and', 'or') and isinstance(one, ast.Compare):
            asked = left.removesuffix(source.text(one.comparators[-1]))
            if isinstance(other, ast.Constant | ast.Name):
                yield before + left + between + asked + right + after, 'half-test', 1, right, sign
