"""Lets programs written for a desktop terminal run here unchanged."""

import os
import subprocess
import sys
from typing import Any, NoReturn

from . import part, terminal

CLEAR_SCREEN = {'cls', 'clear'}

_run = subprocess.run


def clear_screen() -> None:
    terminal.flush()
    terminal.show('\x1b[2J')


def _system(command: str) -> int:
    """Any other command, such as `title` or `color`, succeeds and does nothing."""
    if not CLEAR_SCREEN.isdisjoint(command.split()):
        clear_screen()
    return 0


def _run_unless_clearing(args: Any, **options: Any) -> subprocess.CompletedProcess[str]:
    words = args.split() if isinstance(args, str) else args
    if CLEAR_SCREEN.isdisjoint(words):
        return _run(args, **options)
    clear_screen()
    return subprocess.CompletedProcess(args, 0)


def _call(args: Any, **options: Any) -> int:
    return _run_unless_clearing(args, **options).returncode


def _exit(status: int) -> NoReturn:
    part.current.halt({'kind': 'finished'})


def _terminal_size(descriptor: int = 1) -> os.terminal_size:
    return os.terminal_size((80, 24))


def install() -> None:
    # Last, so that a program's own module of the same name is found first.
    sys.path.append(os.path.join(os.path.dirname(__file__), 'stand_ins'))
    subprocess.run = _run_unless_clearing
    subprocess.call = _call
    os.system = _system
    os._exit = _exit
    os.get_terminal_size = _terminal_size
