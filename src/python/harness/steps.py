"""Counts the program's lines and jumps, and stops it when its budget is spent."""

from collections.abc import Callable, Iterable
from sys import monitoring
from types import CodeType

from . import host, part, program

# A number that Python's own debugger and profiler leave free.
TOOL = 3
STEPS_PER_HEARTBEAT = 100_000
# Counting every line doubles the time of a long scan, so past this only loops and calls count.
STEPS_COUNTED_BY_LINE = 50_000
BY_LINE = monitoring.events.LINE | monitoring.events.JUMP
BY_LOOP = monitoring.events.PY_START | monitoring.events.JUMP

_events = BY_LINE


def _step(code: CodeType, position: int, destination: int = 0) -> None:
    running = part.current
    running.steps = taken = running.steps + 1
    if taken > running.next_review:
        _review(running)


def _review(running: part.Part) -> None:
    is_over = running.ending or running.steps > running.step_limit
    if is_over and _events == BY_LOOP:
        # The next step stops it, on a line that runs rather than on a `def`.
        return count_by(BY_LINE)
    if is_over:
        if not running.ending:
            running.cut_flood()
        running.halt({'kind': 'runaway', 'limit': 'steps', 'place': program.current.place()})
    if running.steps > STEPS_COUNTED_BY_LINE:
        count_by(BY_LOOP)
        host.send({'kind': 'heartbeat'})
    interval = STEPS_PER_HEARTBEAT if _events == BY_LOOP else STEPS_COUNTED_BY_LINE
    running.next_review = min(running.steps + interval, running.step_limit)


def count_by(events: int) -> None:
    global _events
    if events != _events:
        _events = events
        watch(program.current.all_code)


def install() -> None:
    monitoring.use_tool_id(TOOL, 'steps')
    monitoring.register_callback(TOOL, monitoring.events.JUMP, _step)
    monitoring.register_callback(TOOL, monitoring.events.PY_START, _step)


def watch(all_code: Iterable[CodeType]) -> None:
    """Only the student's code is watched, so the standard library runs at full speed."""
    for code in all_code:
        monitoring.set_local_events(TOOL, code, _events)


def before_each_line(listener: Callable[[CodeType, int], None] | None) -> None:
    def step_and_tell(code: CodeType, line: int) -> None:
        _step(code, line)
        listener(code, line)

    monitoring.register_callback(TOOL, monitoring.events.LINE, step_and_tell if listener else _step)
