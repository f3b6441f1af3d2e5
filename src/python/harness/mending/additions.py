"""Edits that add a missing statement, made only of the program's own names."""

import ast
import sys
from collections.abc import Iterator
from itertools import combinations, permutations

from .facts import Facts, callee, is_first_value, name_of
from .literals import EMPTY, Change
from .source import FUNCTIONS, JUMPS, LOOPS, Block, Edit, Source


def _is_print(node: ast.stmt) -> bool:
    return callee(getattr(node, 'value', None)) == 'print'


def _declarations(source: Source, facts: Facts) -> Iterator[Edit]:
    top = source.tree.body
    for name in sorted(facts.unknown & sys.stdlib_module_names):
        yield source.insert(top, 0, f'import {name}', 'no-import', 0.2, name)
    for name, function in facts.functions.items():
        body, first = function.body, int(ast.get_docstring(function) is not None)
        if not source.starts_line(body[0]):
            continue
        if name not in facts.reads and function in top and not function.args.args:
            yield source.insert(top, len(top), f'{name}()', 'no-call', 1, name)
        own = facts.stores[function]
        declared = {name for node in body if isinstance(node, ast.Global) for name in node.names}
        shared = [name for name in own if name in facts.stores[source.tree]]
        shared = [name for name in shared if name not in declared and own[name] > function.lineno]
        for listed in filter(None, [*shared, ', '.join(shared)]):
            cost = 1 if ',' in listed else 0.6
            yield source.insert(body, first, f'global {listed}', 'no-global', cost, listed, name)


def _first_values(source: Source, facts: Facts, block: Block, index: int) -> Iterator[Change]:
    """For a variable that the statement at `index` uses before anything has set it."""
    scope = source.scope_of(block[index])
    for node in ast.walk(block[index]):
        if (name := name_of(node)) and source.scope_of(node) is scope:
            is_set_here = facts.stores[scope].get(name, 0) >= block[index].lineno
            is_plainly_set = isinstance(
                source.parent[node], ast.For | ast.comprehension | ast.Tuple
            )
            if facts.is_unknown(node) or is_set_here and not is_plainly_set:
                is_flag = facts.kinds.get(name) == 'bool'
                for value in ('False', 'True') if is_flag else EMPTY[:4]:
                    cost = 1.6 if facts.is_unknown(node) else 2.4
                    yield f'{name} = {value}', 'no-first-value', cost, name


def _updates(facts: Facts, near: ast.stmt) -> Iterator[Change]:
    """A variable that nothing ever changes is the likeliest to lack its update."""

    def update(text: str, name: str, extra: float = 0) -> Change:
        return text, 'no-update', (2 if name in facts.idle else 3.2) + extra, name

    for name in facts.variables_at(near):
        kind = facts.kinds.get(name)
        if kind == 'int':
            yield from (update(f'{name} {sign} 1', name) for sign in ('-=', '+='))
        elif kind == 'bool':
            yield from (update(f'{name} = {value}', name) for value in (True, False))
        for value in facts.newest_values(near):
            if kind in ('list', 'set'):
                yield update(f'{name}.{"add" if kind == "set" else "append"}({value})', name)
                yield update(f'{name}.remove({value})', name, 1.2)
            elif kind and kind == facts.kinds.get(value) and name != value:
                yield update(f'{name} += {value}', name, 0.3)
                yield update(f'{name} = {value}', name, 0.4)


def _endings(source: Source, facts: Facts, owner: ast.AST, last: ast.stmt) -> Iterator[Change]:
    if isinstance(owner, FUNCTIONS):
        # A `print` of the answer is to be replaced, not followed.
        shown = set(map(name_of, last.value.args)) if _is_print(last) else ()
        names = [name for name in reversed(facts.stores[owner]) if '.' not in name]
        names = [name for name in names if name not in shown]
        yield from ((f'return {name}', 'no-return', 1.6, owner.name) for name in names)
        for one, other in permutations(names[:5], 2):
            yield f'return {one}, {other}', 'no-return', 2.6, owner.name
        returns = (node for node in ast.walk(owner) if isinstance(node, ast.Return) and node.value)
        answers = {source.text(node.value) for node in returns}
        for value in ('0', 'True', 'False', *map(str, facts.numbers)):
            # A function that can answer False has surely to answer True somewhere.
            is_pair = {value, *answers} == {'True', 'False'}
            yield f'return {value}', 'no-return', 1.2 if is_pair else 2.8, owner.name
    elif not isinstance(owner, (*LOOPS, ast.Module)):
        if source.is_in_loop(last):
            yield 'continue', 'no-continue', 1.4 if _is_print(last) else 2.2
            yield 'break', 'no-break', 1.9
        if source.scope_of(last) is not source.tree:
            is_refusal = _is_print(last) and not source.is_in_loop(last)
            yield 'return', 'no-break', 1.4 if is_refusal else 2.5


def _repeats(
    source: Source, facts: Facts, owner: ast.AST, block: Block, index: int
) -> Iterator[Change]:
    """Copies of a line that asks, shows or resets."""
    after = block[index] if index < len(block) else None
    for other in source.nodes:
        is_simple = isinstance(other, ast.Assign | ast.Expr) and other.lineno == other.end_lineno
        if not is_simple or other in block:
            continue
        calls = set(map(callee, ast.walk(other)))
        if is_first_value(other):
            is_likely = index == 0 and isinstance(owner, LOOPS + FUNCTIONS)
        elif 'input' in calls:
            never_asks = 'input' not in map(callee, ast.walk(owner))
            is_likely = after is None and isinstance(owner, ast.While) and never_asks
        elif calls & {'join', *facts.functions}:
            is_likely = isinstance(after, LOOPS) and after in source.ancestors(other)
        else:
            continue
        yield source.text(other), 'no-repeat', 1.6 if is_likely else 3.3, source.text(other)


def _additions_at(
    source: Source, facts: Facts, owner: ast.AST, block: Block, index: int
) -> Iterator[Change]:
    near, before = block[max(index - 1, 0)], block[index - 1] if index else None
    after = block[index] if index < len(block) else None
    if isinstance(before, JUMPS):
        return
    if after is None:
        yield from _endings(source, facts, owner, near)
    elif isinstance(after, LOOPS) or isinstance(owner, FUNCTIONS) and index == 0:
        yield from _first_values(source, facts, block, index)
    # After a plain statement, most lines would do just what they do before it.
    is_edge = before is None or hasattr(before, 'body') or callee(getattr(before, 'value', None))
    if not is_edge and not isinstance(after, LOOPS) or before and _is_print(before) and after:
        return
    if (
        source.is_in_loop(near)
        or isinstance(source.parent.get(owner), ast.ClassDef)
        or isinstance(owner, ast.If)
    ):
        yield from _updates(facts, near)
    yield from _repeats(source, facts, owner, block, index)
    if before and source.is_in_loop(near):
        for test in facts.likely_tests(near):
            yield f'if {test}:\n    break', 'no-test', 4.1
        for one, other in combinations(facts.of_kind(near, 'list', 'set'), 2):
            yield f'if set({one}) == set({other}):\n    break', 'no-test', 3.9
    if isinstance(before, ast.If) and not before.orelse:
        for text, *_ in _updates(facts, near):
            yield f'else:\n    {text}', 'no-else', 3.7
        for name in facts.of_kind(near, 'str'):
            yield f"else:\n    {name} += '-'", 'no-else', 3.4


def additions(source: Source, facts: Facts) -> Iterator[Edit]:
    yield from _declarations(source, facts)
    for owner, block in source.blocks:
        for index in range(len(block) + 1):
            for change in _additions_at(source, facts, owner, block, index):
                yield source.insert(block, index, *change)
