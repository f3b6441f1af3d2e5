"""Records the variables before each line, for the stepper."""

from collections.abc import Mapping
from types import CodeType

from . import part, program
from .host import Message
from .values import NOT_DATA, short_repr

MAX_STEPS = 3_000
MAX_VARIABLES = 40
MAX_REPR = 160


class Tracer:
    def __init__(self) -> None:
        self._steps: list[Message] = []
        self._is_cut_short = False
        self._earlier_events = 0

    def record(self, code: CodeType, line: int) -> None:
        if len(self._steps) == MAX_STEPS:
            self._is_cut_short = True
            return
        frame = next(program.current.frames())
        is_top_level = frame.f_locals is frame.f_globals
        part.current.seal_output()
        step = {
            'place': {'file': code.co_filename, 'line': line},
            'functionName': code.co_name,
            'locals': [] if is_top_level else _variables(frame.f_locals),
            'globals': _variables(frame.f_globals),
            'eventCount': self._earlier_events + len(part.current.events),
        }
        self._steps.append(step)

    def end_part(self) -> None:
        self._earlier_events += len(part.current.events)

    def report(self) -> Message:
        return {'steps': self._steps, 'isCutShort': self._is_cut_short}


def _variables(scope: Mapping[str, object]) -> list[Message]:
    shown = [
        (name, value)
        for name, value in scope.items()
        if type(name) is str and not name.startswith(('__', '.'))
        if not isinstance(value, NOT_DATA)
    ]
    return [
        {'name': name, 'repr': short_repr(value, MAX_REPR)} for name, value in shown[:MAX_VARIABLES]
    ]
