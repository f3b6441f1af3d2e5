"""The student's file, compiled once for all the runs that share it."""

import ast
import linecache
import os
import sys
import warnings
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from types import CodeType, FrameType

# Importing one of these is the whole of what it does.
ACTS_ON_IMPORT = {'this', 'antigravity'}


class Program:
    def __init__(self, source: str, file_name: str) -> None:
        self.file_name = file_name
        self.code: CodeType | None = None
        self.compile_error: Exception | None = None
        self._imports: list[str] = []
        source = source.removeprefix('\ufeff').replace('\r\n', '\n').replace('\r', '\n')
        lines = [line + '\n' for line in source.split('\n')]
        linecache.cache[file_name] = (len(source), None, lines, file_name)
        try:
            # A backslash in ASCII art earns a warning, which is no part of the game's output.
            with warnings.catch_warnings(action='ignore'):
                tree = ast.parse(source, file_name)
                self.code = compile(tree, file_name, 'exec', dont_inherit=True)
            self._imports = list(_top_level_imports(tree))
        except Exception as error:
            self.compile_error = error

    def import_ahead(self) -> None:
        """Import the standard modules now, so that each run need not."""
        for name in self._imports:
            package = name.partition('.')[0]
            is_standard = package in sys.stdlib_module_names and not os.path.exists(f'{package}.py')
            if is_standard and package not in ACTS_ON_IMPORT:
                # The run meets the same error, on its own line.
                with suppress(Exception):
                    import_module(name)

    def frames(self) -> Iterator[FrameType]:
        """The running frames that belong to this file, innermost first."""
        frame: FrameType | None = sys._getframe()
        while frame:
            if frame.f_code.co_filename == self.file_name:
                yield frame
            frame = frame.f_back

    def line(self) -> int | None:
        return next((frame.f_lineno for frame in self.frames()), None)


def _top_level_imports(tree: ast.Module) -> Iterator[str]:
    for statement in tree.body:
        if isinstance(statement, ast.Import):
            yield from (alias.name for alias in statement.names)
        elif isinstance(statement, ast.ImportFrom) and statement.module and not statement.level:
            yield statement.module


def nested_code(code: CodeType) -> Iterator[CodeType]:
    """This code, and that of every function and class inside it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from nested_code(constant)


current = Program('', '')
