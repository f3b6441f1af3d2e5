"""What interpreter.ts calls. It puts Python's memory back between calls, so nothing is undone."""

import gc
import sys
from contextlib import suppress

from . import desktop, host, library, part, program, steps, terminal
from .run import Run, remember_builtins


def start() -> None:
    desktop.install()
    library.install()
    terminal.install()
    remember_builtins()
    # Otherwise every run could pay for the same collection of start-up's objects.
    gc.freeze()


def load() -> None:
    request = host.receive()
    program.current = program.Program(request['source'], request['fileName'])
    sys.argv = [request['fileName']]
    if program.current.code:
        steps.watch(program.current.code)
    with suppress(part.Halt):
        program.current.import_ahead()
    gc.freeze()


def run() -> None:
    # Writing the report can itself need a module that has yet to be downloaded.
    with suppress(part.Halt):
        Run(host.receive()).perform()
