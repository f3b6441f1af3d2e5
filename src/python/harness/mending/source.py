"""One file as text and as a tree, and the edits that can be made to its lines."""

import ast
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
LOOPS = (ast.For, ast.While)
JUMPS = (ast.Break, ast.Continue, ast.Return, ast.Raise)

type Block = list[ast.stmt]


@dataclass
class Edit:
    """Puts `added` in place of the lines from `start` up to, but not including, `end`."""

    # A key of SENTENCES in src/advice/sentences.ts, and the words for its sentence.
    kind: str
    names: Sequence[str]
    # From about 0 for a slip that is all but certain, to 4 for a rare one.
    cost: float
    # The line to point at.
    line: int
    start: int
    end: int
    added: Sequence[str]


def margin(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def reindented(lines: Sequence[str], new_margin: str) -> list[str]:
    """The lines moved together, so that the first starts at this margin."""
    old = margin(lines[0])
    return [
        new_margin + line[len(old) :] if line.strip() and line.startswith(old) else line
        for line in lines
    ]


def _is_settled(node: ast.AST) -> bool:
    """A marker such as `Load`, or `__name__ == '__main__'`, which cannot be at fault."""
    match node:
        case ast.Compare(ast.Name('__name__'), [ast.Eq()], [ast.Constant('__main__')]):
            return True
    return isinstance(node, ast.expr_context)


class Source:
    def __init__(self, text: str, tree: ast.Module, functions: Sequence[str] | None) -> None:
        """With `functions`, the inside of any other function is left alone."""
        self.lines = text.split('\n')
        self.tree = tree
        self.nodes: list[ast.AST] = [tree]
        self.parent: dict[ast.AST, ast.AST] = {}
        for node in self.nodes:
            for child in ast.iter_child_nodes(node):
                self.parent[child] = node
                if not _is_settled(child):
                    self.nodes.append(child)
        idle = {
            node
            for node in self.nodes
            if functions is not None and isinstance(node, FUNCTIONS) and node.name not in functions
        }
        self.editable = [node for node in self.nodes if self.scope_of(node) not in idle]
        self.blocks: list[tuple[ast.AST, Block]] = [
            (node, block)
            for node in self.editable
            if node not in idle
            for field in ('body', 'orelse', 'finalbody')
            if isinstance(block := getattr(node, field, None), list) and block
            # An `elif`, or a block on its header's line, cannot be edited line by line.
            if self.starts_line(block[0]) and not self.is_elif(block[0])
        ]

    def ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parent:
            yield (node := self.parent[node])

    @cache
    def scope_of(self, node: ast.AST) -> ast.AST:
        return next((up for up in self.ancestors(node) if isinstance(up, FUNCTIONS)), self.tree)

    def is_in_loop(self, node: ast.AST) -> bool:
        holders = (up for up in self.ancestors(node) if isinstance(up, LOOPS + FUNCTIONS))
        return isinstance(next(holders, None), LOOPS)

    def starts_line(self, node: ast.stmt) -> bool:
        return not self._before(node).strip()

    def is_elif(self, node: ast.stmt) -> bool:
        return self.lines[node.lineno - 1].lstrip().startswith('elif')

    def margin_of(self, node: ast.stmt) -> str:
        return margin(self.lines[node.lineno - 1])

    def lines_of(self, first: ast.stmt, last: ast.stmt) -> list[str]:
        return self.lines[first.lineno - 1 : last.end_lineno]

    @cache
    def text(self, node: ast.AST) -> str:
        whole = '\n'.join(self.lines[node.lineno - 1 : node.end_lineno])
        return whole[len(self._before(node)) : len(whole) - len(self._after(node))]

    def replace(self, node: ast.AST, text: str, kind: str, cost: float, *names: str) -> Edit:
        old = self.lines[node.lineno - 1 : node.end_lineno]
        new = f'{self._before(node)}{text}{self._after(node)}'.split('\n')
        start = node.lineno
        # Only the lines that change, of a node that has several.
        while len(old) > 1 and len(new) > 1 and old[-1] == new[-1]:
            del old[-1], new[-1]
        while len(old) > 1 and len(new) > 1 and old[0] == new[0]:
            del old[0], new[0]
            start += 1
        return Edit(kind, names, cost, start, start, start + len(old), new)

    def rename(self, nodes: Sequence[ast.Name], name: str, kind: str, cost: float, *names) -> Edit:
        nodes = sorted(nodes, key=lambda node: (node.lineno, node.col_offset))
        start = nodes[0].lineno
        added = self.lines[start - 1 : nodes[-1].lineno]
        for node in reversed(nodes):
            line = added[node.lineno - start].encode()
            line = line[: node.col_offset] + name.encode() + line[node.end_col_offset :]
            added[node.lineno - start] = line.decode()
        return Edit(kind, names, cost, start, start, start + len(added), added)

    def gap(self, block: Block, index: int) -> int:
        """The line that a statement would have, if it were put in at this index."""
        if index:
            return block[index - 1].end_lineno + 1
        line = block[0].lineno
        while line > 1 and self.lines[line - 2].strip()[:1] in ('', '#'):
            line -= 1
        return line

    def insert(
        self, block: Block, index: int, text: str, kind: str, cost: float, *names: str
    ) -> Edit:
        start = self.gap(block, index)
        is_inside = index < len(block) and self.lines[start - 1].strip()
        added = [self.margin_of(block[0]) + line for line in text.split('\n')]
        return Edit(
            kind, names, cost, start if is_inside else max(start - 1, 1), start, start, added
        )

    # The tree counts columns in bytes.
    @cache
    def _before(self, node: ast.AST) -> str:
        return self.lines[node.lineno - 1].encode()[: node.col_offset].decode()

    @cache
    def _after(self, node: ast.AST) -> str:
        return self.lines[node.end_lineno - 1].encode()[node.end_col_offset :].decode()
