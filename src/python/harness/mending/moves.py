"""Edits that leave the statements as they are, but indent or order them differently."""

import ast
import re
from collections.abc import Iterator

from .facts import Facts, callee, is_first_value
from .source import FUNCTIONS, JUMPS, LOOPS, Block, Edit, Source, reindented

FARTHEST_IN_A_BLOCK = 5


def _word_of(source: Source, node: ast.AST) -> str:
    """The word that opens a block, such as `for`."""
    return re.findall(r'\w+', source.lines[node.lineno - 1])[0]


def _last_blocks(source: Source, node: ast.stmt) -> Iterator[tuple[ast.AST, Block]]:
    """The blocks that end where this statement does, which the line after it could join."""
    for owner, block in source.blocks:
        if block[-1].end_lineno == node.end_lineno and block[0].lineno > node.lineno:
            yield owner, block


def _indents(source: Source, owner: ast.AST, block: Block) -> Iterator[Edit]:
    def shift(first: ast.stmt, last: ast.stmt, like: ast.stmt, kind: str, by: ast.AST) -> Edit:
        added = reindented(source.lines_of(first, last), source.margin_of(like))
        # A function's last `return` seldom belongs in the block above it.
        is_unlikely = kind == 'outside' and isinstance(last, ast.Return)
        cost = (1.3 if first is last else 1.8) + is_unlikely
        is_else = kind == 'outside' and like in getattr(by, 'orelse', ())
        names = ['else' if is_else else _word_of(source, by)]
        return Edit(kind, names, cost, first.lineno, first.lineno, last.end_lineno + 1, added)

    for index, node in enumerate(block):
        for inner_owner, inner in _last_blocks(source, block[index - 1]) if index else ():
            # Under a jump the lines would never run, which only hides their error.
            lasts = [] if isinstance(inner[-1], JUMPS) else [*block[index : index + 3], block[-1]]
            for last in dict.fromkeys(lasts):
                yield shift(node, last, inner[0], 'outside', inner_owner)
        for outer in (owner, *source.ancestors(owner)) if index else ():
            if isinstance(outer, ast.stmt) and outer.end_lineno == block[-1].end_lineno:
                yield shift(node, block[-1], outer, 'inside', outer)


def _else_indents(source: Source, node: ast.stmt) -> Iterator[Edit]:
    """Gives an `else` or an `elif` to another statement that ends just above it."""
    start, above = node.orelse[0].lineno, node.body[-1].end_lineno
    if not source.is_elif(node.orelse[0]):
        start = source.gap(node.orelse, 0) - 1
    lines = source.lines[start - 1 : node.end_lineno]
    for other in source.nodes:
        if other is not node and isinstance(other, (ast.If, *LOOPS)):
            if other.body[-1].end_lineno in (above, node.end_lineno) and other.lineno < start:
                added = reindented(lines, source.margin_of(other))
                names = [_word_of(source, node)]
                yield Edit('else-owner', names, 1.3, start, start, node.end_lineno + 1, added)
    if not source.is_elif(node.orelse[0]):
        freed = reindented(source.lines_of(node.orelse[0], node), source.margin_of(node))
        yield Edit('needless-header', [], 3, start, start, node.end_lineno + 1, freed)


def _missing_else(source: Source, block: Block, index: int) -> Iterator[Edit]:
    """Puts the statements after an `if` under an `else`."""
    test, node = block[index - 1], block[index]
    if not index or not isinstance(test, ast.If) or test.orelse or isinstance(test.body[-1], JUMPS):
        return
    if not source.starts_line(test.body[0]) or isinstance(node, ast.Pass):
        return
    # The two sides of an `if` often do the same kind of thing.
    shapes = {(type(each), callee(getattr(each, 'value', each))) for each in test.body}
    for count, last in enumerate(block[index : index + 2]):
        is_alike = any(
            (type(each), callee(getattr(each, 'value', each))) in shapes for each in (node, last)
        )
        moved = reindented(source.lines_of(node, last), source.margin_of(test.body[0]))
        added = [f'{source.margin_of(test)}else:', *moved]
        cost = (1.1 if is_alike else 2.6) + count / 5
        yield Edit('not-in-else', [], cost, node.lineno, node.lineno, last.end_lineno + 1, added)


def _destinations(source: Source, block: Block, index: int) -> Iterator[tuple[Block, int, float]]:
    node = block[index]
    ancestors = list(source.ancestors(node))
    scope = source.scope_of(node)
    is_pick = any(callee(inner) in ('choice', 'randint') for inner in ast.walk(node))
    for owner, other in source.blocks:
        if other is block:
            for place in range(len(block) + 1):
                if 0 < (distance := max(index - place, place - index - 1)) <= FARTHEST_IN_A_BLOCK:
                    yield block, place, 2.3 + 0.1 * distance
        elif holder := next((item for item in other if item in ancestors), None):
            if holder is not scope:
                is_reset = isinstance(holder, LOOPS) and (is_first_value(node) or is_pick)
                yield other, other.index(holder), 1.4 if is_reset else 2.3
                yield other, other.index(holder) + 1, 2.5
        elif owner is node or node in source.ancestors(owner):
            continue
        elif source.scope_of(other[0]) is scope:
            is_near = owner is ancestors[0] or owner in block
            if is_near and isinstance(owner, LOOPS) and isinstance(node, ast.Assign):
                # Done once, where each time round needs it afresh.
                yield other, 0, 1.8
            yield from ((other, place, 2.8 if is_near else 3.7) for place in (0, len(other)))
        elif scope is source.tree and isinstance(node, ast.Assign) and isinstance(owner, FUNCTIONS):
            yield other, int(ast.get_docstring(owner) is not None), 2.6


def _moves(source: Source, block: Block, index: int) -> Iterator[Edit]:
    node = block[index]
    start, end = node.lineno, node.end_lineno + 1
    # A line that changes something is misplaced more often than a message or a block.
    is_message = callee(getattr(node, 'value', None)) == 'print'
    is_update = isinstance(node, ast.AugAssign) or callee(getattr(node, 'value', None)) == 'append'
    extra = 0.4 * is_message + 0.3 * hasattr(node, 'body') - 0.5 * is_update
    for other, place, cost in _destinations(source, block, index):
        if place and isinstance(other[place - 1], JUMPS):
            continue
        gap = source.gap(other, place)
        moved = reindented(source.lines_of(node, node), source.margin_of(other[0]))
        if gap <= start:
            added = moved + source.lines[gap - 1 : start - 1]
            yield Edit('too-late', [], cost + extra, start, gap, end, added)
        else:
            added = source.lines[end - 1 : gap - 1] + moved
            yield Edit('too-early', [], cost + extra, start, start, gap, added)


def moves(source: Source, _: Facts) -> Iterator[Edit]:
    for owner, block in source.blocks:
        yield from _indents(source, owner, block)
        for index, node in enumerate(block if len(block) > 1 else []):
            if not isinstance(node, (*FUNCTIONS, ast.ClassDef, ast.Pass)):
                yield from _moves(source, block, index)
                yield from _missing_else(source, block, index)
    for node in source.editable:
        if (
            isinstance(node, (ast.If, *LOOPS))
            and node.orelse
            and source.starts_line(node.orelse[0])
        ):
            yield from _else_indents(source, node)
