"""Observes a program for the checker, without changing anything that it does."""

from collections.abc import Iterable, Iterator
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
LONGEST_RECORD = 3
LIBRARY_FUNCTIONS = {Random.choice.__code__: 'random.choice'}


class Watcher:
    def __init__(self, watch: Message) -> None:
        self.returns: list[Message] = []
        self.holders: dict[str, list[str]] = {}
        self.variables: Message = {}
        self._watch = watch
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
        returned = {
            'name': name,
            'value': describe_value(value),
            'eventCount': len(part.current.events),
        }
        if self._watch.get('locals'):
            scope = next(program.current.frames()).f_locals
            returned['locals'] = {key: describe_value(each) for key, each in scope.items()}
        self.returns.append(returned)

    def before_waiting(self) -> None:
        if not self._watch:
            return
        frames = list(program.current.frames())
        scopes = [(frame.f_code.co_name, frame.f_locals) for frame in frames]
        scopes += {id(frame.f_globals): ('<module>', frame.f_globals) for frame in frames}.values()
        for name in self._watch.get('variables', ()):
            for _, scope in scopes:
                if name in scope:
                    self.variables[name] = to_json(scope[name])
                    break
        if not self._watch.get('heldWords'):
            return
        # A function that calls itself has the same names twice, and the innermost are in use.
        named: dict[str, object] = {}
        for owner, scope in scopes:
            for name, value in scope.items():
                if name[:2] != '__':
                    named.setdefault(f'{owner}.{name}', value)
        for holder, word in _words_in(named.items(), depth=3):
            if word in self.holders or len(self.holders) < MAX_WORDS:
                self.holders.setdefault(word, []).append(holder)


def _words_in(named: Iterable[tuple[str, object]], depth: int) -> Iterator[tuple[str, str]]:
    """Level by level, so that a word in a variable of its own comes before those in a list."""
    inner: list[tuple[str, object]] = []
    for name, value in named:
        kind = type(value)
        if kind is list and all(type(item) is str and len(item) == 1 for item in value):
            value, kind = ''.join(value), str
        if kind is str:
            if len(value) <= LONGEST_WORD and any(map(str.isalpha, value)):
                yield name, value
        elif kind is tuple and len(value) <= LONGEST_RECORD:
            inner += ((f'{name}[{place}]', item) for place, item in enumerate(value))
        elif kind in (list, tuple, set, dict):
            if len(value) <= LONGEST_CONTAINER:
                inner += ((f'{name}[]', item) for item in value)
                if kind is dict:
                    inner += ((f'{name}[{_key(key)}]', item) for key, item in value.items())
        elif not isinstance(value, NOT_DATA):
            fields = getattr(value, '__dict__', {})
            inner += ((f'{name}.{field}', item) for field, item in fields.items())
    if depth and inner:
        yield from _words_in(inner, depth - 1)


def _key(key: object) -> str:
    return key if type(key) is str else ''


def install() -> None:
    monitoring.use_tool_id(TOOL, 'watching')
