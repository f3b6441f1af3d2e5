"""Lets programs written for a desktop terminal run here unchanged."""

import os
import sys
from collections.abc import Callable

from . import part, terminal
from .host import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any, NoReturn

CLEAR_SCREEN = {'cls', 'clear'}


class NotHere(ImportError):
    """The program uses something that works on a desktop, and that no stand-in here covers."""

    __module__ = 'builtins'

    def __init__(self, name: str) -> None:
        super().__init__(f'`{name}` works on a desktop computer, but not here.')


def missing_from(owner: str) -> Callable[[str], NoReturn]:
    """A `__getattr__` for a stand-in that has only part of the real thing."""

    def refuse(name: str) -> NoReturn:
        raise AttributeError(name) if name.startswith('_') else NotHere(f'{owner}.{name}')

    return staticmethod(refuse)


def clear_screen() -> None:
    terminal.flush()
    terminal.show('\x1b[2J')


def _system(command: str) -> int:
    """Any other command, such as `title` or `color`, succeeds and does nothing."""
    if not CLEAR_SCREEN.isdisjoint(command.split()):
        clear_screen()
    return 0


def adapt_subprocess() -> None:
    """Only once a program has imported it, since it is large."""
    if not (subprocess := sys.modules.get('subprocess')):
        return
    real_run = subprocess.run

    def run(args: Any, **options: Any) -> Any:
        if CLEAR_SCREEN.isdisjoint(args.split() if isinstance(args, str) else args):
            return real_run(args, **options)
        clear_screen()
        return subprocess.CompletedProcess(args, 0)

    subprocess.run = run
    subprocess.call = lambda args, **options: run(args, **options).returncode


class _Windows:
    """`ctypes.windll` and all below it. Calls that dress the window succeed and do nothing."""

    def __init__(self, name: str = 'windll', **_: object) -> None:
        self._name = name

    def __getattr__(self, name: str) -> _Windows:
        return _Windows(name)

    def __call__(self, *_: object) -> int:
        if any(word in self._name for word in ('Console', 'Window', 'StdHandle', 'Beep')):
            return 1
        raise NotHere(self._name)


def adapt_ctypes() -> None:
    if ctypes := sys.modules.get('ctypes'):
        ctypes.windll, ctypes.WinDLL = _Windows(), _Windows


def _exit(status: int) -> NoReturn:
    part.current.halt({'kind': 'finished'})


def _terminal_size(descriptor: int = 1) -> os.terminal_size:
    return os.terminal_size((80, 24))


def install() -> None:
    # Last, so that a program's own module of the same name is found first.
    sys.path.append(os.path.join(os.path.dirname(__file__), 'stand_ins'))
    os.system = _system
    os._exit = _exit
    os.get_terminal_size = _terminal_size
