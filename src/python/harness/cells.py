"""Reads the cells back out of the one text that notebook.ts makes of a notebook."""

import ast
import re
from collections.abc import Iterator, Sequence

# As in place.ts.
HEADING = re.compile(r'^# %% cell \d+((?:, .*)?)\n', re.MULTILINE)
# The function that is given the value of a cell's last line.
LAST_VALUE = '__last_value__'


class Cell:
    def __init__(self, text: str, lines_above: int, remarks: Sequence[str]) -> None:
        # Blank lines keep the notebook's own line numbers.
        self.source = '\n' * lines_above + text
        self.was_run = 'never run' not in remarks
        named = {verb: name for verb, _, name in (each.partition(' ') for each in remarks)}
        self.mode = 'a' if 'extends' in named else 'w'
        self.written = named.get('writes') or named.get('extends')
        self.started = named.get('runs')

    def body(self) -> str:
        """What `%%writefile` writes. Anything but Python was turned into comments."""
        lines = self.source.strip('\n').split('\n')[1:]
        prefix = '' if str(self.written).endswith('.py') else '# '
        return ''.join(f'{line.removeprefix(prefix)}\n' for line in lines)


def cells_of(source: str) -> Iterator[Cell]:
    start, remarks = 0, ''
    for heading in [*HEADING.finditer(source), None]:
        text = source[start : heading.start() if heading else None]
        yield Cell(text, source.count('\n', 0, start), remarks.split(', '))
        if heading:
            start, remarks = heading.end(), heading[1]


def parse_cell(source: str, file: str) -> ast.Module:
    tree = ast.parse(source, file)
    if tree.body and isinstance(last := tree.body[-1], ast.Expr):
        last.value = ast.Call(ast.Name(LAST_VALUE), [last.value])
    return ast.fix_missing_locations(tree)
