"""Runs one request: the top level, then each call."""

import builtins
import gc
import os
import random
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from errno import ENOSPC
from functools import lru_cache
from types import CodeType, ModuleType

from . import host, part, program, steps, terminal
from .errors import describe_error, last_place
from .host import Message
from .notebook import run_notebook
from .picks import Picker
from .tracing import Tracer
from .values import describe_value
from .watching import Watcher

RECURSION_LIMIT = sys.getrecursionlimit()


class Run:
    def __init__(self, request: Message) -> None:
        self._request = request
        # Not the file's own name, which may be that of a module that it imports.
        module = ModuleType('_program' if 'calls' in request else '__main__')
        module.__file__ = os.path.join(program.FOLDER, program.current.entry)
        module.__builtins__ = builtins
        sys.modules['__main__'] = sys.modules[module.__name__] = module
        self._namespace = vars(module)
        self._tracer = Tracer() if request.get('trace') else None
        self._steps = 0
        self._watcher = Watcher(request.get('watch', {}))

    def perform(self) -> None:
        request = self._request
        random.seed(request['seed'])
        steps.before_each_line(self._tracer and self._tracer.record)

        picker = Picker()
        if any(each.get('picks') for each in (request, *request.get('calls', []))):
            picker.install()

        picker.start(request.get('picks', []))
        ending = self._perform_part(self._top_level, request['lines'])
        for call in request.get('calls', []):
            if ending['kind'] in ('runaway', 'stopped'):
                break
            picker.start(call.get('picks', []))
            ending = self._perform_part(lambda: self._call(call), call.get('lines', []))
        picker.remove()

        observations = {
            'trace': self._tracer and self._tracer.report(),
            'returns': self._watcher.returns,
            'heldWords': list(self._watcher.holders),
            'holders': list(self._watcher.holders.values()),
            'variables': self._watcher.variables,
            'picks': picker.made,
            'steps': self._steps,
        }
        host.send({'kind': 'done', 'seen': observations})
        # Whatever runs while the program's objects are freed is stopped at its first step.
        part.current.ending = {'kind': 'finished'}
        part.current.next_review = 0

    def _top_level(self) -> None:
        if program.current.cells:
            run_notebook(self._namespace)
        else:
            _exec(program.current.code_of(program.current.entry), self._namespace)

    def _call(self, call: Message) -> Message:
        result = _eval(_compile_call(call['code']), self._namespace, call.get('values'))
        _restore_builtins()
        return describe_value(result)

    def _perform_part(self, action: Callable[[], Message | None], lines: Sequence[str]) -> Message:
        budget = self._request['stepBudget']
        part.current = running = part.Part(lines, budget, self._request['isLive'])
        running.before_waiting = self._watcher.before_waiting
        value, failure = None, None
        try:
            value = action()
        except _BaseException as error:
            failure = error
        _restore_builtins()
        sys.setrecursionlimit(RECURSION_LIMIT)
        steps.count_by(steps.BY_LINE)
        with suppress(part.Halt):
            terminal.flush()
        ending = running.ending or self._ending_of(failure)
        running.seal_output()
        self._steps += running.steps_taken()
        if self._tracer:
            self._tracer.end_part()
        value = value if ending['kind'] == 'finished' else None
        host.send({'kind': 'part', 'events': running.events, 'ending': ending, 'value': value})
        return ending

    def _ending_of(self, failure: BaseException | None) -> Message:
        if isinstance(failure, SystemExit) and not isinstance(failure.code, int | None):
            # exit('Goodbye') prints its message.
            with suppress(BaseException):
                part.current.write(f'{failure.code}\n', last_place(failure))
        if failure is None or isinstance(failure, SystemExit):
            return {'kind': 'finished'}
        is_disk_full = isinstance(failure, OSError) and failure.errno == ENOSPC
        if is_disk_full or isinstance(failure, MemoryError):
            place = last_place(failure)
            # Makes room to write the reply.
            failure.__traceback__ = None
            self._namespace.clear()
            gc.collect()
            return {'kind': 'runaway', 'limit': 'memory', 'place': place}
        return {'kind': 'error', 'error': describe_error(failure, 'trial' not in self._request)}


@lru_cache(maxsize=256)
def _compile_call(code: str) -> CodeType:
    return compile(code.strip(), '<call>', 'eval')


_exec, _eval, _BaseException = exec, eval, BaseException
_builtins, _original_builtins = vars(builtins), {}


def remember_builtins() -> None:
    _original_builtins.update(_builtins)


def _restore_builtins() -> None:
    """The report is written with Python's own `len` and `str`, whatever the program put there."""
    _builtins.update(_original_builtins)
