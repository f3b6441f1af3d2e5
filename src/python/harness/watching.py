"""Observes a program for the checker, without changing anything that it does."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from random import Random
from sys import monitoring
from types import CodeType

from . import part, program
from .host import Message
from .values import NOT_DATA, describe_value, to_json

TOOL = monitoring.PROFILER_ID
MAX_RETURNS = 50
MAX_WORDS = 200
LONGEST_WORD = 60
LONGEST_CONTAINER = 40
LIBRARY_FUNCTIONS = {Random.choice.__code__: 'random.choice'}


class Watcher:
    def __init__(self, watch: Message, namespace: Mapping[str, object]) -> None:
        self.returns: list[Message] = []
        self.held_words: list[str] = []
        self._watch = watch
        self._namespace = namespace
        self._wanted = watch.get('functions', ())
        monitoring.register_callback(TOOL, monitoring.events.PY_RETURN, self._record)
        for code in (*LIBRARY_FUNCTIONS, *program.current.all_code) if self._wanted else ():
            if LIBRARY_FUNCTIONS.get(code, code.co_name) in self._wanted:
                monitoring.set_local_events(TOOL, code, monitoring.events.PY_RETURN)

    def _record(self, code: CodeType, offset: int, value: object) -> None:
        name = LIBRARY_FUNCTIONS.get(code, code.co_name)
        if name not in self._wanted:
            return
        # Counted apart, so that a program's many random remarks cannot crowd out its own function.
        if sum(seen['name'] == name for seen in self.returns) == MAX_RETURNS:
            return
        part.current.seal_output()
        names = self._namespace.keys() & self._watch.get('variables', ())
        returned = {
            'name': name,
            'value': describe_value(value),
            'eventCount': len(part.current.events),
            'variables': {name: to_json(self._namespace[name]) for name in names},
        }
        self.returns.append(returned)

    def before_waiting(self) -> None:
        if not self._watch.get('heldWords'):
            return
        frames = list(program.current.frames())
        scopes = [frame.f_locals for frame in frames] + [frame.f_globals for frame in frames]
        values = [item for scope in scopes for name, item in scope.items() if name[:2] != '__']
        self.held_words = list(islice(dict.fromkeys(_words_in(values, depth=3)), MAX_WORDS))


def _words_in(values: Iterable[object], depth: int) -> Iterator[str]:
    """Level by level, so that a word in a variable of its own comes before those in a list."""
    inner: list[object] = []
    for value in values:
        if type(value) is list and all(type(item) is str and len(item) == 1 for item in value):
            value = ''.join(value)
        if type(value) is str:
            if len(value) <= LONGEST_WORD and any(map(str.isalpha, value)):
                yield value
        elif type(value) in (list, tuple, set, dict):
            if len(value) <= LONGEST_CONTAINER:
                inner += [*value, *value.values()] if type(value) is dict else value
        elif not isinstance(value, NOT_DATA):
            inner += getattr(value, '__dict__', {}).values()
    if depth and inner:
        yield from _words_in(inner, depth - 1)


def install() -> None:
    monitoring.use_tool_id(TOOL, 'watching')
