"""Describes Python values without running any of the student's code."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from math import isfinite
from sys import modules
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType

from . import program
from .host import Message

MAX_DEPTH = 6
MAX_JSON_ITEMS = 500_000
MAX_RESULT_REPR = 2_000
VIEWS = (type({}.keys()), type({}.values()), type({}.items()))
CONTAINERS = (list, tuple, set, frozenset, deque, range, *VIEWS)
NOT_DATA = (ModuleType, FunctionType, BuiltinFunctionType, MethodType, type)
BRACKETS = {list: '[]', tuple: '()', set: '{}', dict: '{}'}


def describe_value(value: object) -> Message:
    return {
        'type': type(value).__name__,
        'repr': short_repr(value, MAX_RESULT_REPR),
        'json': to_json(value),
    }


def to_json(value: object) -> object:
    return _to_json(value, MAX_DEPTH, iter(range(MAX_JSON_ITEMS)))


def _to_json(value: object, depth: int, room: Iterator[int]) -> object:
    """Each item takes one number from `room`, which bounds lists that contain themselves."""
    if isinstance(value, str | bool):
        return value
    if isinstance(value, int):
        return value if abs(value) < 2**53 else None
    if isinstance(value, float):
        return value if isfinite(value) else None
    if depth and isinstance(value, dict):
        return {
            key if isinstance(key, str) else short_repr(key, 80): _to_json(item, depth - 1, room)
            for (key, item), _ in zip(value.items(), room)
        }
    if depth and isinstance(value, CONTAINERS):
        return [
            item if type(item) is str else _to_json(item, depth - 1, room)
            for item, _ in zip(value, room)
        ]
    return None


def short_repr(value: object, width: int, depth: int = MAX_DEPTH) -> str:
    """Like repr, but quick on a list of any length."""
    text = _repr(value, width, depth) if depth else '...'
    return text if len(text) <= width else text[: width - 3] + '...'


def _repr(value: object, width: int, depth: int) -> str:
    kind = type(value)
    if kind is str or kind is bytes:
        return repr(value[:width])
    if kind is int and value.bit_length() > 4 * width:
        return f'<a number of {value.bit_length()} bits>'
    if kind is list and all(type(item) is str for item in islice(value, width // 4)):
        # The commonest case by far, so it gets the built-in's speed.
        return repr([item[:width] for item in value[: width // 4]])
    if kind in BRACKETS and value:
        opening, closing = BRACKETS[kind]
        comma = ',' if kind is tuple and len(value) == 1 else ''
        return opening + _join(_items(value, width, depth - 1), width) + comma + closing
    if not _is_students(kind):
        try:
            return repr(value)
        except Exception:
            return f'<{kind.__name__}>'
    fields = getattr(value, '__dict__', {}).items()
    pairs = (f'{name}={short_repr(field, width, depth - 1)}' for name, field in fields)
    return f'{kind.__name__}({_join(pairs, width)})'


def _is_students(kind: type) -> bool:
    """A class whose repr would run the student's code, or show nothing but an address."""
    method = kind.__repr__
    owner = method if isinstance(method, FunctionType) else kind
    is_custom = method is object.__repr__ or isinstance(method, FunctionType)
    file = getattr(modules.get(owner.__module__), '__file__', None) or ''
    return is_custom and file.removeprefix(f'{program.FOLDER}/') in program.current.sources


def _items(container: Iterable[object], width: int, depth: int) -> Iterator[str]:
    if isinstance(container, dict):
        return (
            f'{short_repr(key, width, depth)}: {short_repr(item, width, depth)}'
            for key, item in container.items()
        )
    return (short_repr(item, width, depth) for item in container)


def _join(pieces: Iterable[str], width: int) -> str:
    text = ''
    for piece in pieces:
        text += f', {piece}' if text else piece
        if len(text) > width:
            break
    return text
