"""Edits for slips with lists, and with the records in them, such as `('Ada', 36)`."""

import ast
from collections.abc import Iterator
from itertools import pairwise

from .facts import Facts, callee, name_of
from .literals import Change
from .source import Edit, Source, reindented

SORTERS = ('sort', 'sorted', 'min', 'max')
RESIZERS = ('remove', 'pop', 'append', 'insert')


def _field_changes(source: Source, facts: Facts, node: ast.expr) -> Iterator[Change]:
    text = source.text(node)
    if isinstance(node, ast.Compare) and len(node.ops) == 1:
        left, right = source.text(node.left), source.text(node.comparators[0])
        sign = text.removeprefix(left).removesuffix(right)
        match node.left, node.comparators[0]:
            case ast.Subscript(slice=ast.Constant()) as one, ast.Subscript() as other:
                for field in facts.fields_of(one.value):
                    sides = (f'{source.text(side.value)}[{field}]' for side in (one, other))
                    yield sign.join(sides), 'field', 1.6, left
        for field in facts.fields_of(node.left) or facts.fields_of(node.comparators[0]):
            yield f'{left}[{field}]{sign}{right}[{field}]', 'record', 1.3, left
    elif isinstance(getattr(node, 'ctx', ast.Load()), ast.Load):
        is_compared = isinstance(source.parent[node], ast.Compare)
        for field in facts.fields_of(node):
            yield f'{text}[{field}]', 'record', 1.5 if is_compared else 2.4, text
        if name_of(node) and facts.kind_of(node) in ('str', 'int', None):
            for name in facts.variables_at(node):
                for field in facts.fields_of(ast.Name(name)):
                    yield f'{name}[{field}]', 'variable', 2.7, text


def _call_changes(source: Source, facts: Facts, node: ast.Call) -> Iterator[Change]:
    name, text, parent = callee(node), source.text(node), source.parent[node]
    given = [source.text(each) for each in (*node.args, *node.keywords)]
    owner = node.func.value if isinstance(node.func, ast.Attribute) else None
    subject = owner or next(iter(node.args), node)
    items = source.text(subject)

    def also(argument: str) -> str:
        return f'{source.text(node.func)}({", ".join([*given, argument])})'

    if name in SORTERS:
        labels = [keyword.arg for keyword in node.keywords]
        for field in facts.fields_of(ast.Subscript(subject, ast.Constant(0))):
            if 'key' not in labels:
                yield also(f'key=lambda item: item[{field}]'), 'no-key', 1.6, name
        if 'sort' in name and 'reverse' not in labels:
            yield also('reverse=True'), 'backwards', 1.5, text
    if owner and name in ('sort', 'reverse') and not isinstance(parent, ast.Expr):
        copy = f'sorted({", ".join([items, *given])})' if name == 'sort' else f'{items}[::-1]'
        yield copy, 'in-place', 0.8, name
    if owner and name in ('append', 'add') and len(given) == 1:
        yield f'{items}.insert(0, {given[0]})', 'backwards', 2.4, text
    if owner and name == 'pop' and not given:
        yield also('0'), 'backwards', 2.2, text
    if not owner and name in ('list', 'tuple') and len(given) == 1:
        yield f'[{items}]' if name == 'list' else f'({items},)', 'one-item', 1.6, items
    if not owner and name == 'set' and len(given) == 1 and facts.wanted:
        yield f'dict.fromkeys({items})', 'no-order', 2


def _list_changes(source: Source, facts: Facts, node: ast.expr) -> Iterator[Change]:
    text, parent = source.text(node), source.parent[node]
    match parent:
        case ast.AugAssign(other, ast.Add()) | ast.BinOp(other, ast.Add(), _) if other is not node:
            is_item = facts.kind_of(other) == 'list'
        case ast.BinOp(_, ast.Add(), other):
            is_item = (facts.kind_of(other) or facts.kind_of_wanted) == 'list'
        case _:
            is_item = False
    if is_item and not isinstance(node, ast.List | ast.Tuple):
        cost = 2.6 if facts.kind_of(node) == 'list' and not facts.fields_of(node) else 1.1
        yield f'[{text}]', 'one-item', cost, text
        yield f'({text},)', 'one-item', cost + 0.4, text
    match node:
        case ast.List([ast.BinOp(item, ast.Mult(), count)]):
            yield f'[{source.text(item)}] * {source.text(count)}', 'brackets', 0.9, text
        case ast.List(items, ast.Load()) | ast.Tuple(items, ast.Load()) if 0 < len(items) < 3:
            inside = ', '.join(map(source.text, items))
            other = f'[{inside}]' if isinstance(node, ast.Tuple) else f'({inside},)'
            yield other, 'brackets', 2.2, text
            if len(items) == 1:
                yield inside, 'brackets', 2, text
            if isinstance(parent, ast.Assign):
                yield '[]', 'empty-value', 2.3, text
        case ast.Subscript(owner, ast.Name() | ast.BinOp() as place, ast.Load()) if facts.wanted:
            yield f'{source.text(owner)}[:{source.text(place)}]', 'not-a-slice', 2.6, text
    if isinstance(parent, ast.For) and parent.iter is node:
        resized = (inner.func for inner in ast.walk(parent) if isinstance(inner, ast.Call))
        if {f'{text}.{name}' for name in RESIZERS} & set(map(ast.unparse, resized)):
            yield f'list({text})', 'changed-in-loop', 1.5, text
        if facts.wanted:
            yield f'reversed({text})', 'backwards', 2.8, text
    if isinstance(parent, ast.Assign) and ast.unparse(node) in ('0', '[]', '()', 'None', '-1'):
        for name in facts.of_kind(node, 'list') if facts.wanted else ():
            yield f'{name}[0]', 'empty-value', 2.5, text


def _empty_test_changes(source: Source, node: ast.expr) -> Iterator[Change]:
    match node:
        case ast.Compare(left, [ast.Eq() | ast.Is() | ast.NotEq() as sign], [right]):
            if ast.unparse(right) in ('[]', '()', 'None', '0', "''") and name_of(left):
                test = f'len({source.text(left)}) {">" if isinstance(sign, ast.NotEq) else "=="} 0'
                yield test, 'empty-test', 1.8, source.text(node)


def _passes(source: Source) -> Iterator[Edit]:
    """For a loop that swaps items, and has to be gone through again."""
    for _, block in source.blocks:
        for node in block:
            stores = (inner for inner in ast.walk(node) if isinstance(inner, ast.Subscript))
            changed = {name_of(each.value) for each in stores if isinstance(each.ctx, ast.Store)}
            for name in filter(None, changed) if isinstance(node, ast.For) else ():
                lines = source.lines_of(node, node)
                margin = source.margin_of(node)
                added = [f'{margin}for _ in {name}:', *reindented(lines, f'{margin}    ')]
                start = node.lineno
                yield Edit('one-pass', [name], 2.4, start, start, start + len(lines), added)


def _half_moves(source: Source, facts: Facts) -> Iterator[Edit]:
    """For an item that is added to one list or taken from one, and should be both."""
    for _, block in source.blocks if facts.wanted else ():
        for index, node in enumerate(block):
            match node:
                case ast.Expr(ast.Call(ast.Attribute(owner, 'append' | 'remove' as done), [item])):
                    method = 'append' if done == 'remove' else 'remove'
                case ast.AugAssign(owner, ast.Add(), ast.List([item])):
                    method = 'remove'
                case _:
                    continue
            for name in facts.of_kind(node, 'list'):
                if name not in (name_of(owner), name_of(item)):
                    text = f'{name}.{method}({source.text(item)})'
                    place = index + (method == 'remove')
                    yield source.insert(block, place, text, 'no-update', 2.3, name)


def _swaps(source: Source) -> Iterator[Edit]:
    for _, block in source.blocks:
        for first, second in pairwise(block):
            if isinstance(first, ast.Assign) and isinstance(second, ast.Assign):
                one, other = source.text(first.targets[0]), source.text(first.value)
                if (other, one) == (source.text(second.targets[0]), source.text(second.value)):
                    added = [f'{source.margin_of(first)}{one}, {other} = {other}, {one}']
                    start = first.lineno
                    yield Edit('swap', [one], 1, start, start, second.lineno + 1, added)


def list_edits(source: Source, facts: Facts) -> Iterator[Edit]:
    for node in source.editable:
        if isinstance(node, ast.expr) and not isinstance(node, ast.Slice | ast.Starred):
            changes = [
                *_field_changes(source, facts, node),
                *_list_changes(source, facts, node),
                *_empty_test_changes(source, node),
                *(_call_changes(source, facts, node) if isinstance(node, ast.Call) else ()),
            ]
            yield from (source.replace(node, *change) for change in changes)
    yield from _passes(source)
    yield from _half_moves(source, facts)
    yield from _swaps(source)
