"""The student's files, compiled once for all the runs that share them."""

import linecache
import os
import sys
import warnings
from collections.abc import Iterator, Mapping
from functools import lru_cache
from importlib.machinery import SourceFileLoader
from types import CodeType, FrameType

from .cells import Cell, cells_of, parse_cell
from .host import Message

FOLDER = '/home/pyodide'


class Program:
    def __init__(self, entry: str, sources: Mapping[str, str]) -> None:
        self.entry = entry
        self.sources = sources
        self.cells = list(cells_of(_plain(sources[entry]))) if _is_notebook(entry) else []
        self._compiled: dict[str | Cell, CodeType | Exception] = {
            name: _compile(source, name)
            for name, source in sources.items()
            if not _is_notebook(name)
        }
        for cell in self.cells:
            self._compiled[cell] = _compile(cell.source, entry, is_cell=not cell.written)
        self.all_code = [
            inner
            for code in self._compiled.values()
            if isinstance(code, CodeType)
            for inner in _nested_code(code)
        ]

    def code_of(self, file: str | Cell) -> CodeType:
        code = self._compiled[file]
        if isinstance(code, Exception):
            raise code.with_traceback(None)
        return code

    def code_of_module(self, file: str) -> CodeType | None:
        """A module that one cell writes keeps that cell's lines as its places."""
        writers = [cell for cell in self.cells if cell.written == file]
        if len(writers) == 1:
            return self.code_of(writers[0])
        return self.code_of(file) if file in self.sources and not writers else None

    def text_at(self, place: Message) -> str:
        return ''.join(_lines(self.sources[place['file']])[place['line'] - 1 : place['line']])

    def lend_lines(self) -> None:
        """Let a traceback quote these files, wherever the program's working folder now is."""
        for name, source in self.sources.items():
            lines = [line + '\n' for line in _lines(source)]
            linecache.cache[name] = (len(source), None, lines, name)

    def frames(self) -> Iterator[FrameType]:
        """The running frames that belong to these files, innermost first."""
        frame: FrameType | None = sys._getframe(1)
        while frame:
            if frame.f_code.co_filename in self.sources:
                yield frame
            frame = frame.f_back

    def place(self) -> Message | None:
        frame: FrameType | None = sys._getframe(1)
        while frame and frame.f_code.co_filename not in self.sources:
            frame = frame.f_back
        return frame and {'file': frame.f_code.co_filename, 'line': frame.f_lineno or 0}


def _is_notebook(file: str) -> bool:
    return file.lower().endswith('.ipynb')


def _plain(source: str) -> str:
    return source.removeprefix('\ufeff').replace('\r\n', '\n').replace('\r', '\n')


@lru_cache(maxsize=8)
def _lines(source: str) -> list[str]:
    return _plain(source).split('\n')


@lru_cache(maxsize=64)
def _compile(source: str, file: str, is_cell: bool = False) -> CodeType | Exception:
    try:
        # A backslash in ASCII art earns a warning, which is no part of the game's output.
        with warnings.catch_warnings(action='ignore'):
            code = parse_cell(source, file) if is_cell else _plain(source)
            return compile(code, file, 'exec', dont_inherit=True)
    except Exception as error:
        if isinstance(error, SyntaxError) and error.lineno:
            # Python quotes the file on the disk when it can.
            error.text = ''.join(_lines(source)[error.lineno - 1 :][:1])
        return error


def _nested_code(code: CodeType) -> Iterator[CodeType]:
    """This code, and that of every function and class inside it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _nested_code(constant)


_read_code = SourceFileLoader.get_code


def _get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
    file = os.path.abspath(loader.path).removeprefix(f'{FOLDER}/')
    return current.code_of_module(file) or _read_code(loader, name)


def install() -> None:
    SourceFileLoader.get_code = _get_code


current = Program('', {})
