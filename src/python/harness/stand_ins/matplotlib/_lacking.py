"""What the stand-in lacks is named in the terminal and skipped, so the program carries on."""

from collections.abc import Callable, Iterator
from typing import Self

from _harness import terminal

_named: set[str] = set()


def ignore(*_: object, **__: object) -> None:
    """For calls that set only the look or the window, which are the page's to choose."""


class Lacking:
    """Takes the place of a call that is not here, and of whatever that call would return."""

    def __init__(self, name: str, is_result: bool = False) -> None:
        self._name = name
        self._is_result = is_result

    def __call__(self, *_: object, **__: object) -> 'Lacking':
        if not self._is_result and self._name not in _named:
            _named.add(self._name)
            text = (
                f'[The stand-in for matplotlib has no {self._name}(), so it skipped that call.]\n'
            )
            terminal.show_plot(text, panels=[], lacking=self._name)
        return Lacking(self._name, is_result=True)

    def __getattr__(self, name: str) -> 'Lacking':
        return Lacking(f'{self._name}.{name}', self._is_result)

    def _absorb(self, *_: object) -> Self:
        return self

    __getitem__ = __setitem__ = __enter__ = _absorb
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = _absorb

    def __exit__(self, *_: object) -> None:
        pass

    def __iter__(self) -> Iterator[Self]:
        return iter(())


def lacking_in(owner: str) -> Callable[[str], Lacking]:
    """A `__getattr__` for a module or a class."""

    def find(name: str) -> Lacking:
        if name.startswith('_'):
            raise AttributeError(name)
        return Lacking(f'{owner}.{name}')

    return staticmethod(find)
