"""Edits about what a program says. The words are the student's, so none is written or changed."""

import ast
from collections.abc import Iterator
from itertools import pairwise

from .facts import Facts, callee, name_of
from .source import Block, Edit, Source


def _prints(block: Block) -> list[ast.stmt]:
    return [node for node in block if callee(getattr(node, 'value', node)) == 'print']


def is_wording(node: ast.AST) -> bool:
    text = node.value if isinstance(node, ast.Constant) else None
    return isinstance(text, str) and sum(map(str.isalpha, text)) > 1


def _words_in(node: ast.AST) -> Iterator[ast.Constant]:
    for inner in ast.walk(node):
        if isinstance(inner, ast.Constant) and any(map(str.isalpha, str(inner.value))):
            if isinstance(inner.value, str):
                yield inner


def words_by_line(source: Source) -> dict[int, list[str]]:
    """The pieces of each line that the program prints or asks."""
    found: dict[int, list[str]] = {}
    for node in source.nodes:
        for words in _words_in(node) if callee(node) in ('print', 'input') else ():
            if words.lineno == words.end_lineno and str(words.value) in source.text(words):
                found.setdefault(words.lineno, []).append(str(words.value))
    return found


def _swaps(source: Source) -> Iterator[Edit]:
    said = (node for _, block in source.blocks for node in _prints(block) if any(_words_in(node)))
    in_order = sorted(said, key=lambda node: node.lineno)
    for one, other in (*pairwise(in_order), *zip(in_order, in_order[2:], strict=False)):
        is_plain = one.lineno == one.end_lineno and other.lineno == other.end_lineno
        if is_plain and source.scope_of(one) is source.scope_of(other):
            added = [
                source.margin_of(one) + source.text(other),
                *source.lines[one.lineno : other.lineno - 1],
                source.margin_of(other) + source.text(one),
            ]
            cost = 1.5 if source.parent[one] is source.parent[other] else 1.9
            # A message with a value in it is seldom in another's place.
            names = [each for node in (one, other) for each in ast.walk(node) if name_of(each)]
            cost += 0.6 * any(name_of(each) != 'print' for each in names)
            yield Edit('swapped', [], cost, one.lineno, one.lineno, other.lineno + 1, added)


def _extra_values(source: Source) -> Iterator[Edit]:
    """Takes one variable out of a `print` that shows several things."""
    for node in source.editable:
        if isinstance(node, ast.Call) and callee(node) == 'print' and len(node.args) > 1:
            for extra in (arg for arg in node.args if isinstance(arg, ast.Name)):
                kept = [source.text(each) for each in (*node.args, *node.keywords) if each != extra]
                yield source.replace(node, f'print({", ".join(kept)})', 'shows', 1.4)


def _is_reply(source: Source, facts: Facts, test: ast.If) -> bool:
    """Whether this comes after a question in its own function, asked directly or by a helper."""
    askers = {
        name for name, node in facts.functions.items() if 'input' in map(callee, ast.walk(node))
    }
    return any(
        isinstance(node, ast.Call) and callee(node) in ('input', *askers)
        for node in source.nodes
        if getattr(node, 'lineno', 0) <= test.lineno
        if source.scope_of(node) is source.scope_of(test)
    )


def _sketches(source: Source, facts: Facts) -> Iterator[Edit]:
    """These show where a message is missing. They are tried, and never shown."""
    for owner, block in source.blocks:
        if isinstance(owner, ast.If) and not _prints(block) and _is_reply(source, facts, owner):
            margin, end = source.margin_of(block[0]), source.gap(block, len(block))
            start = block[0].lineno
            said = [f"{margin}print('Lorem ipsum')", *source.lines[start - 1 : end - 1]]
            yield Edit('no-message', [], 2.4, start, start, end, said)
            if block is owner.body and owner.orelse and not _prints(owner.orelse):
                other = owner.orelse[0]
                if source.starts_line(other) and not source.is_elif(other):
                    said = [*said, *source.lines[end - 1 : other.lineno - 1]]
                    said.append(f"{source.margin_of(other)}print('Dolor sit')")
                    yield Edit('no-message', [], 2.2, start, start, other.lineno, said)
        for node in _prints(block):
            match node:
                case ast.Expr(ast.Call(args=[ast.Constant(str())], keywords=[])):
                    text = source.text(node)
                    for name in facts.of_kind(node, 'str', 'int'):
                        cost = 2.2 if name in text else 3
                        yield source.replace(node, f'{text[:-1]}, {name})', 'no-value', cost)


def _copies(source: Source) -> Iterator[Edit]:
    """Sketches other words for a message that two branches share."""
    for node in source.editable:
        branches = (node.body, node.orelse) if isinstance(node, ast.If) else ()
        said = [each for block in branches for line in _prints(block) for each in _words_in(line)]
        for words in said:
            if not isinstance(source.parent[words], ast.JoinedStr):
                if sum(other.value == words.value for other in said) > 1:
                    yield source.replace(words, "'Lorem ipsum'", 'no-words', 1.8)


def message_edits(source: Source, facts: Facts) -> Iterator[Edit]:
    yield from _swaps(source)
    yield from _extra_values(source)
    yield from _sketches(source, facts)
    yield from _copies(source)
