"""Edits to what a function returns, for a call whose right answer is known."""

import ast
from collections.abc import Iterator

from .facts import Facts, callee, name_of
from .literals import Change
from .source import JUMPS, LOOPS, Edit, Source, reindented

# Answers that a function may give without working anything out.
PLAIN = ('0', '1', '-1', '[]', '()', '{}', "''", 'True', 'False')


def _likely_answers(facts: Facts, near: ast.stmt) -> Iterator[tuple[str, float]]:
    kind = facts.kind_of_wanted
    for answer in ('True', 'False') if kind == 'bool' else facts.wanted:
        if answer in PLAIN:
            yield answer, 2
    for name in facts.of_kind(near, kind, None):
        yield name, 2
    for name in facts.of_kind(near, 'list', 'str') if kind == 'int' else ():
        yield f'len({name})', 2.1


def _finishing_steps(source: Source, facts: Facts, value: ast.expr) -> Iterator[Change]:
    """For an answer that is nearly right."""
    text, kind = source.text(value), facts.kind_of(value)
    whole = f'({text})' if isinstance(value, ast.BinOp | ast.IfExp) else text
    if facts.kind_of_wanted in ('list', 'str') and kind in ('list', 'str', 'set', None):
        yield f'{whole}[::-1]', 'backwards', 2.4, text
        yield f'list({text})', 'step', 2, text
        yield f'tuple({text})', 'step', 2.4, text
        for count in facts.of_kind(value, 'int'):
            yield f'{whole}[:{count}]', 'too-many', 2.1, text
    if facts.kind_of_wanted == 'bool' and kind in ('int', 'list'):
        number = text if kind == 'int' else f'len({text})'
        for test in ('== 1', '> 0', '== 0'):
            yield f'{number} {test}', 'not-a-test', 2.3, text


def _return_edits(source: Source, facts: Facts, node: ast.Return) -> Iterator[Edit]:
    value = node.value
    is_idle = value is None or facts.kind_of(value) != facts.kind_of_wanted
    for answer, cost in _likely_answers(facts, node):
        yield source.replace(node, f'return {answer}', 'answer', cost + (-0.3 if is_idle else 0.6))
    if value:
        yield from (source.replace(value, *each) for each in _finishing_steps(source, facts, value))
    if facts.kind_of_wanted == 'bool' and source.is_in_loop(node) and source.starts_line(node):
        for test in [value] if isinstance(value, ast.Call | ast.Compare | ast.BoolOp) else ():
            lines = f'if {source.text(test)}:\n{source.margin_of(node)}    return True'
            yield source.replace(node, lines, 'hasty', 1.5)
    match value:
        case ast.Call(ast.Attribute(owner)) if source.starts_line(node) and name_of(owner):
            if callee(value) in ('append', 'extend', 'remove', 'insert', 'sort', 'reverse'):
                lines = f'{source.text(value)}\n{source.margin_of(node)}return {name_of(owner)}'
                yield source.replace(node, lines, 'in-place', 0.7, callee(value))
        case ast.Call(args=[shown]) if callee(value) == 'print':
            yield source.replace(value, source.text(shown), 'prints', 0.8)


def _hasty_answer(source: Source, loop: ast.For | ast.While) -> Iterator[Edit]:
    """Takes a last `else` that returns out of its loop, so that every item is looked at first."""
    test = loop.body[-1]
    while isinstance(test, ast.If) and test.orelse and source.is_elif(test.orelse[0]):
        test = test.orelse[0]
    if isinstance(test, ast.If) and test.orelse and isinstance(test.orelse[-1], ast.Return):
        start, first = source.gap(test.orelse, 0) - 1, test.orelse[0]
        if source.starts_line(first) and not loop.orelse:
            added = reindented(source.lines_of(first, test), source.margin_of(loop))
            yield Edit('hasty', [], 1.1, start, start, first.lineno + len(added), added)


def _function_edits(source: Source, facts: Facts, function: ast.FunctionDef) -> Iterator[Edit]:
    body, first = function.body, int(ast.get_docstring(function) is not None)
    last = body[-1]
    if not isinstance(last, JUMPS):
        for answer, cost in _likely_answers(facts, last):
            if isinstance(last, ast.Pass):
                yield source.replace(last, f'return {answer}', 'no-return', cost - 1, function.name)
            else:
                text = f'return {answer}'
                yield source.insert(body, len(body), text, 'no-return', cost - 0.4, function.name)
    for name in (parameter.arg for parameter in function.args.args):
        if name in facts.empty:
            test = f'{name} == 0' if facts.kinds.get(name) == 'int' else f'len({name}) == 0'
            for answer in (answer for answer in facts.wanted if answer in PLAIN):
                text = f'if {test}:\n    return {answer}'
                yield source.insert(body, first, text, 'no-empty-case', 2.5, function.name, test)


def answer_edits(source: Source, facts: Facts) -> Iterator[Edit]:
    for node in source.editable if facts.wanted else ():
        if isinstance(node, ast.Return):
            yield from _return_edits(source, facts, node)
        elif isinstance(node, ast.Assign) and source.is_in_loop(node):
            if facts.kind_of(flag := node.targets[0]) == 'bool':
                name, text = source.text(flag), source.text(node.value)
                for word in ('or', 'and') if not isinstance(node.value, ast.Constant) else ():
                    yield source.replace(node.value, f'{name} {word} {text}', 'forgets', 1.8, name)
        elif isinstance(node, LOOPS):
            yield from _hasty_answer(source, node)
    for owner, _ in source.blocks if facts.wanted else ():
        if isinstance(owner, ast.FunctionDef):
            yield from _function_edits(source, facts, owner)
