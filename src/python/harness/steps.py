"""Counts the program's lines and jumps, and stops it when its budget is spent."""

from collections.abc import Callable, Iterable
from sys import monitoring
from types import CodeType

from . import host, part, program

# A number that Python's own debugger and profiler leave free.
TOOL = 3
STEPS_PER_HEARTBEAT = 200_000


def _step(code: CodeType, position: int, destination: int = 0) -> None:
    running = part.current
    running.steps_left = left = running.steps_left - 1
    if left < 0:
        if not running.ending:
            running.cut_flood()
        running.halt({'kind': 'runaway', 'limit': 'steps', 'place': program.current.place()})
    if left % STEPS_PER_HEARTBEAT == 0:
        host.send({'kind': 'heartbeat'})


def install() -> None:
    monitoring.use_tool_id(TOOL, 'steps')
    monitoring.register_callback(TOOL, monitoring.events.JUMP, _step)


def watch(all_code: Iterable[CodeType]) -> None:
    """Only the student's code is watched, so the standard library runs at full speed."""
    for code in all_code:
        monitoring.set_local_events(TOOL, code, monitoring.events.LINE | monitoring.events.JUMP)


def before_each_line(listener: Callable[[CodeType, int], None] | None) -> None:
    def step_and_tell(code: CodeType, line: int) -> None:
        _step(code, line)
        listener(code, line)

    monitoring.register_callback(TOOL, monitoring.events.LINE, step_and_tell if listener else _step)
