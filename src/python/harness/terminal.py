"""Connects print(), input() and the standard streams to the running part."""

import builtins
import codecs
import getpass
import io
import re
import sys
from collections.abc import Buffer
from contextlib import suppress
from functools import lru_cache, partial
from itertools import islice
from types import CodeType

from . import part, program
from .host import Message

_real_input = input
# Where an object lies in memory differs from run to run, and a replay must not.
_hide_addresses = partial(re.compile(r' at 0x[0-9a-f]+>').sub, ' at 0x7f3a5c>')


class Screen(io.RawIOBase):
    """Sits under a real TextIOWrapper, so `reconfigure` and `buffer` work as they do at home."""

    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._decode = codecs.getincrementaldecoder('utf-8')('replace').decode

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._descriptor

    def write(self, data: Buffer) -> int:
        data = bytes(data)
        if text := self._decode(data):
            show(text)
        return len(data)


class Keyboard(io.RawIOBase):
    def __init__(self) -> None:
        self._unread = b''

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: Buffer) -> int:
        self._unread = self._unread or f'{ask()}\n'.encode(errors='replace')
        view = memoryview(buffer)
        size = min(len(view), len(self._unread))
        view[:size], self._unread = self._unread[:size], self._unread[size:]
        return size


def show(text: str) -> None:
    place = program.current.place()
    if not part.current.write(_hide_addresses(text) if ' at 0x' in text else text, place):
        part.current.halt({'kind': 'runaway', 'limit': 'output', 'place': place})


def show_plot(text: str, panels: list[Message], lacking: str | None) -> None:
    flush()
    place = program.current.place()
    event = {'kind': 'plot', 'text': text, 'panels': panels, 'lacking': lacking, 'place': place}
    if not part.current.add(event):
        part.current.halt({'kind': 'runaway', 'limit': 'output', 'place': place})


def flush() -> None:
    """Empty the buffer of a stream that the program put in place of ours."""
    with suppress(Exception):
        sys.stdout.flush()


@lru_cache(maxsize=256)
def _position(code: CodeType, file: str, offset: int) -> str:
    """The line and column: one call can be compiled twice, so its offset would not do."""
    line, _, column, _ = next(islice(code.co_positions(), offset // 2, None))
    return f'{file}:{line}:{column}'


def _call_site() -> str:
    """Each place once, so that a function that calls itself to ask again adds few sites."""
    places = (
        _position(frame.f_code, frame.f_code.co_filename, frame.f_lasti)
        for frame in program.current.frames()
    )
    return ' '.join(dict.fromkeys(places))


def ask(prompt: object = '', /) -> str:
    flush()
    return part.current.ask(str(prompt), _call_site(), program.current.place())


def _input(*arguments: object, **keywords: object) -> str:
    """Read a line from the terminal, after showing the prompt."""
    # Python's own input() refuses input('Tries:', n) in its own words, and reads a replaced stdin.
    if keywords or len(arguments) > 1 or isinstance(sys.stdin, io.StringIO):
        return _real_input(*arguments, **keywords)
    return ask(*arguments)


def _getpass(prompt: str = 'Password: ', stream: object = None, **_: object) -> str:
    return ask(prompt)


def open_streams() -> None:
    """New for each run, since a program may close them or leave a line half read."""
    sys.stdin = sys.__stdin__ = io.TextIOWrapper(io.BufferedReader(Keyboard()), 'utf-8')
    sys.stdout = sys.__stdout__ = io.TextIOWrapper(Screen(1), 'utf-8', write_through=True)
    sys.stderr = sys.__stderr__ = io.TextIOWrapper(
        Screen(2), 'utf-8', 'backslashreplace', write_through=True
    )


def install() -> None:
    open_streams()
    builtins.input = _input
    getpass.getpass = _getpass
