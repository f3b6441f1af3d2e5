"""A stand-in for the numpy that places bars: one row of numbers, and arithmetic on it.

Anything else raises NotHere, so that a program is never judged on a wrong answer from here.
"""

import builtins
import math
import operator
import random as _random
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate
from typing import Any, NoReturn

# The harness has this name only inside Pyodide.
from _harness.desktop import NotHere, missing_from  # pyright: ignore[reportMissingImports]

type Operand = float | Iterable[float]
type Operation = Callable[[Any, Any], Any]


def _plain[Result](function: Callable[..., Result]) -> Callable[..., Result]:
    """Refuses the arguments that only the real function takes, such as `axis`."""

    def call(*arguments: object, **options: object) -> Result:
        code = function.__code__
        known = code.co_varnames[: code.co_argcount]
        if len(arguments) > len(known) or options.keys() - known:
            raise NotHere(f'numpy.{function.__name__}(...)')
        return function(*arguments, **options)

    return call


def _each(operation: Operation) -> Callable[[ndarray, Any], ndarray]:
    def apply(row: ndarray, other: Operand) -> ndarray:
        ours, theirs = list(row), list(other) if isinstance(other, Iterable) else [other]
        if len(ours) != len(theirs) and 1 not in (len(ours), len(theirs)):
            shapes = f'({len(ours)},) ({len(theirs)},)'
            raise ValueError(f'operands could not be broadcast together with shapes {shapes}')
        if len(theirs) == 1:
            theirs *= len(ours)
        elif len(ours) == 1:
            ours *= len(theirs)
        try:
            return ndarray(map(operation, ours, theirs, strict=True))
        except ZeroDivisionError:
            raise NotHere('dividing an array by 0') from None

    return apply


def _both_ways(operation: Operation) -> tuple[Operation, Operation]:
    return _each(operation), _each(lambda ours, theirs: operation(theirs, ours))


def _in_place(operation: Operation) -> Operation:
    def apply(row: ndarray, other: Operand) -> ndarray:
        row[:] = _each(operation)(row, other)
        return row

    return apply


def _compare(*_: object) -> NoReturn:
    raise NotHere('comparing arrays')


class ndarray:
    def __init__(self, values: Iterable[Any]) -> None:
        items = list(values)
        if not all(isinstance(item, int | float) for item in items):
            raise NotHere('an array of anything but numbers')
        self._kind = int if all(isinstance(item, int) for item in items) else float
        self._items: list[Any] = [self._kind(item) for item in items]
        self.size, self.shape = len(items), (len(items),)

    def __len__(self) -> int:
        return self.size

    def __iter__(self) -> Iterator[Any]:
        return iter(self._items)

    def __getitem__(self, index: object) -> float | ndarray:
        if isinstance(index, slice):
            return ndarray(self._items[index])
        if isinstance(index, int):
            return self._items[index]
        raise NotHere('indexing an array by several places')

    def __setitem__(self, index: object, value: Operand) -> None:
        if isinstance(index, slice):
            values = _each(lambda _, new: new)(ndarray(self._items[index]), value)
            self._items[index] = map(self._kind, values)
        elif isinstance(index, int) and not isinstance(value, Iterable):
            self._items[index] = self._kind(value)
        else:
            raise NotHere('filling several places of an array')

    def __str__(self) -> str:
        return f'[{" ".join(map(str, self))}]'

    def __repr__(self) -> str:
        return f'array({self._items})'

    def __neg__(self) -> ndarray:
        return ndarray(-item for item in self)

    def tolist(self) -> list[Any]:
        return list(self)

    @_plain
    def sum(self: Iterable[float]) -> float:
        return builtins.sum(self)

    @_plain
    def max(self: Iterable[float]) -> float:
        return builtins.max(self)

    @_plain
    def min(self: Iterable[float]) -> float:
        return builtins.min(self)

    @_plain
    def mean(self: Any) -> float:
        return builtins.sum(self) / len(self) if len(self) else math.nan

    @_plain
    def cumsum(self: Iterable[Any]) -> ndarray:
        return ndarray(accumulate(self))

    __add__, __radd__ = _both_ways(operator.add)
    __sub__, __rsub__ = _both_ways(operator.sub)
    __mul__, __rmul__ = _both_ways(operator.mul)
    __truediv__, __rtruediv__ = _both_ways(operator.truediv)
    __floordiv__, __rfloordiv__ = _both_ways(operator.floordiv)
    __mod__, __rmod__ = _both_ways(operator.mod)
    __pow__, __rpow__ = _both_ways(operator.pow)
    __iadd__, __isub__, __imul__ = map(_in_place, (operator.add, operator.sub, operator.mul))
    __eq__ = __ne__ = __lt__ = __le__ = __gt__ = __ge__ = _compare
    __getattr__ = missing_from('ndarray')


@_plain
def array(values: Iterable[Any], dtype: object = None) -> ndarray:
    if dtype is int or dtype is float:
        return ndarray(map(dtype, ndarray(values)))
    if dtype is not None:
        raise NotHere('this dtype')
    return ndarray(values)


@_plain
def arange(
    start: float = 0, stop: float | None = None, step: float = 1, dtype: object = None
) -> ndarray:
    if stop is None:
        start, stop = 0, start
    count = math.ceil((stop - start) / step)
    kind = dtype or type(start + stop + step)
    return array((start + index * step for index in range(count)), kind)


@_plain
def linspace(start: float, stop: float, num: int = 50) -> ndarray:
    return arange(num) * ((stop - start) / builtins.max(num - 1, 1)) + start


@_plain
def zeros(shape: object, dtype: object = float) -> ndarray:
    if not isinstance(shape, int):
        raise NotHere('an array of several rows')
    return array([0] * shape, dtype)


@_plain
def add(one: Iterable[Any], other: Operand) -> ndarray:
    return array(one) + other


class _Random:
    @_plain
    def choice(self, options: int | Sequence[object]) -> object:
        return _random.choice(range(options) if isinstance(options, int) else options)

    @_plain
    def randint(self, low: int, high: int | None = None) -> int:
        return _random.randrange(low, high)

    shuffle = staticmethod(_random.shuffle)
    __getattr__ = missing_from('numpy.random')


random = _Random()
asarray = array
sum, max, min, mean, cumsum = ndarray.sum, ndarray.max, ndarray.min, ndarray.mean, ndarray.cumsum
__getattr__ = missing_from('numpy')
