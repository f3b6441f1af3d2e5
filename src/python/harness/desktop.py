"""Lets programs written for a desktop terminal run here unchanged."""

import os
import sys

from . import part, terminal
from .host import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any, NoReturn

CLEAR_SCREEN = {'cls', 'clear'}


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
