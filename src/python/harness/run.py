"""Runs one request: the top level, then each call."""

import builtins
import gc
import random
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from types import ModuleType

from . import host, part, picks, program, steps, terminal
from .errors import describe_error, last_line
from .host import Message
from .tracing import Tracer
from .values import describe_value

DEFAULT_STEP_BUDGET = 1_000_000
RECURSION_LIMIT = sys.getrecursionlimit()


class Run:
    def __init__(self, request: Message) -> None:
        self._request = request
        module = ModuleType('hangman' if 'calls' in request else '__main__')
        module.__file__ = program.current.file_name
        module.__builtins__ = builtins
        sys.modules[module.__name__] = module
        self._namespace = vars(module)
        self._tracer = Tracer() if request.get('trace') else None

    def perform(self) -> None:
        request = self._request
        random.seed(request['seed'])
        if self._tracer:
            steps.before_each_line(self._tracer.record)
        seen = picks.watch(self._namespace) if request.get('watchPicks') else None

        ending = self._perform_part(self._top_level, request['lines'])
        for call in request.get('calls', []):
            if ending['kind'] in ('runaway', 'stopped'):
                break
            ending = self._perform_part(lambda: self._call(call), call.get('lines', []))

        trace = self._tracer and self._tracer.report()
        host.send({'kind': 'done', 'trace': trace, 'picks': seen})

    def _top_level(self) -> None:
        if program.current.compile_error:
            raise program.current.compile_error
        _exec(program.current.code, self._namespace)

    def _call(self, call: Message) -> Message:
        if call['name'] not in self._namespace:
            raise NameError(f'name {call["name"]!r} is not defined')
        result = self._namespace[call['name']](*call['args'])
        _restore_builtins()
        return describe_value(result)

    def _perform_part(self, action: Callable[[], Message | None], lines: Sequence[str]) -> Message:
        budget = self._request.get('stepBudget', DEFAULT_STEP_BUDGET)
        part.current = running = part.Part(lines, budget, self._request['isLive'])
        value, failure = None, None
        try:
            value = action()
        except _BaseException as error:
            failure = error
        _restore_builtins()
        sys.setrecursionlimit(RECURSION_LIMIT)
        with suppress(part.Halt):
            terminal.flush()
        ending = running.ending or self._ending_of(failure)
        running.seal_output()
        if self._tracer:
            self._tracer.end_part()
        value = value if ending['kind'] == 'finished' else None
        host.send({'kind': 'part', 'events': running.events, 'ending': ending, 'value': value})
        return ending

    def _ending_of(self, failure: BaseException | None) -> Message:
        file_name = program.current.file_name
        if isinstance(failure, SystemExit) and not isinstance(failure.code, int | None):
            # exit('Goodbye') prints its message.
            with suppress(BaseException):
                part.current.write(f'{failure.code}\n')
        if failure is None or isinstance(failure, SystemExit):
            return {'kind': 'finished'}
        if isinstance(failure, MemoryError):
            line = last_line(failure, file_name)
            # Makes room to write the reply.
            failure.__traceback__ = None
            self._namespace.clear()
            gc.collect()
            return {'kind': 'runaway', 'limit': 'memory', 'line': line}
        return {'kind': 'error', 'error': describe_error(failure, file_name)}


_exec, _BaseException = exec, BaseException
_builtins, _original_builtins = vars(builtins), {}


def remember_builtins() -> None:
    _original_builtins.update(_builtins)


def _restore_builtins() -> None:
    """The report is written with Python's own `len` and `str`, whatever the program put there."""
    _builtins.update(_original_builtins)
