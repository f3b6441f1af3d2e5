"""Runs a notebook cell by cell, as Jupyter does. notebook.ts wrote it out as one text."""

import os
import sys
from importlib import import_module, invalidate_caches

from . import part, program
from .cells import LAST_VALUE, Cell

type Namespace = dict[str, object]


def run_notebook(namespace: Namespace) -> None:
    """A cell that its author never ran harms nothing, unless it breaks after asking a question."""
    display = import_module('IPython.display')
    namespace['display'] = show = display.display
    namespace[LAST_VALUE] = lambda last: isinstance(last, display.Markdown) and show(last)
    for cell in program.current.cells:
        if cell.was_run and not cell.written:
            # As in a file, nothing runs if Python cannot read it all.
            program.current.code_of(cell)
    excused: list[Exception] = []
    for cell in program.current.cells:
        asked = _questions_asked()
        try:
            _run_cell(cell, namespace)
        except Exception as error:
            if cell.was_run or _questions_asked() > asked:
                if excused:
                    error.add_note('An earlier cell, broken and never run, was skipped.')
                raise
            excused.append(error)
    # With no game played, the broken cell may have been the game.
    if excused and not _questions_asked():
        raise excused[0]


def _questions_asked() -> int:
    return sum(event['kind'] == 'input' for event in part.current.events)


def _run_cell(cell: Cell, namespace: Namespace) -> None:
    if cell.written:
        with open(cell.written, cell.mode) as file:
            file.write(cell.body())
        invalidate_caches()
        return
    exec(program.current.code_of(cell), namespace)
    if cell.started and os.path.exists(cell.started):
        name = os.path.normpath(cell.started)
        exec(program.current.code_of_module(name) or _read(name), namespace)
    if pyplot := sys.modules.get('matplotlib.pyplot'):
        pyplot.show()


def _read(name: str) -> str:
    with open(name) as file:
        return file.read()
