"""What interpreter.ts calls. It puts Python's memory back before each `load`."""

import gc
import os
import sys
from contextlib import suppress

from . import desktop, host, library, part, program, steps, terminal, watching
from .run import Run, remember_builtins
from .sharing import Baseline

_loaded = program.current
_baseline: Baseline
_trial: dict[str, str] = {}


def start() -> None:
    for module in (desktop, library, program, steps, terminal, watching):
        module.install()
    remember_builtins()
    gc.collect()
    # Otherwise every run could pay for the same collection of start-up's objects.
    gc.freeze()


def _use(chosen: program.Program) -> None:
    program.current = chosen
    steps.watch(chosen.all_code)


def load() -> None:
    global _loaded, _baseline
    request = host.receive()
    _loaded = program.Program(request['entry'], request['sources'])
    _use(_loaded)
    sys.argv = [_loaded.entry]
    sys.path.insert(0, os.path.dirname(f'{program.FOLDER}/{_loaded.entry}'))
    _baseline = Baseline(_loaded)
    gc.freeze()


def run() -> None:
    global _trial
    request = host.receive()
    if request.get('trial', {}) != _trial:
        _trial = request.get('trial', {})
        _use(program.Program(_loaded.entry, {**_loaded.sources, **_trial}))
    # Writing the report can itself need a module that has yet to be downloaded.
    with suppress(part.Halt):
        terminal.open_streams()
        _baseline.remember()
        Run(request).perform()
        with suppress(Exception):
            if _baseline.is_untouched():
                host.send({'kind': 'untouched'})
