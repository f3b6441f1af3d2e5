"""Watches which word the program picks, without changing anything that it does."""

from collections.abc import Mapping
from random import Random
from sys import monitoring
from types import CodeType

from . import part, program
from .host import Message
from .values import describe_value

TOOL = monitoring.PROFILER_ID
MAX_PICKS = 50
MAX_ATTEMPTS = 1_000
RANDOM_CHOICE = Random.choice.__code__


def watch(namespace: Mapping[str, object]) -> list[Message]:
    """Return a list that grows with each pick."""
    picks: list[Message] = []

    def record(code: CodeType, offset: int, value: object) -> None:
        is_random = code is RANDOM_CHOICE
        if is_random and (picks or type(value) is not str or not value.isalpha()):
            return
        if len(picks) == MAX_PICKS:
            return
        part.current.seal_output()
        attempts = namespace.get('attempts')
        is_count = type(attempts) is int and abs(attempts) <= MAX_ATTEMPTS
        pick = {
            'source': 'random' if is_random else 'choose_word',
            'value': describe_value(value),
            'eventCount': len(part.current.events),
            'attempts': attempts if is_count else None,
        }
        picks.append(pick)

    monitoring.use_tool_id(TOOL, 'picks')
    monitoring.register_callback(TOOL, monitoring.events.PY_RETURN, record)
    own_code = program.nested_code(program.current.code) if program.current.code else []
    for code in [RANDOM_CHOICE, *(code for code in own_code if code.co_name == 'choose_word')]:
        monitoring.set_local_events(TOOL, code, monitoring.events.PY_RETURN)
    return picks
