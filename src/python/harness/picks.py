"""Lets a case fix what `random` picks, however the program asks for it."""

import random
from collections.abc import Callable, Sequence

from .host import Message

Function = Callable[..., object]

# A program may pick again, but one that picks until the value changes must get away.
MOST_REPEATS = 20


class Picker:
    """While it is installed, each call that can give the next pick gives it."""

    def __init__(self) -> None:
        self.made: list[Message] = []
        self._picks: Sequence[Message] = ()
        self._calls = 0
        self._real: dict[str, Function] = {}

    def start(self, picks: Sequence[Message]) -> None:
        self._picks, self._calls = picks, 0

    def install(self) -> None:
        stand_ins = {
            'choice': lambda items: self._among(items),
            'randint': lambda a, b: self._among(range(a, b + 1)),
            'randrange': lambda *ends: self._among(range(*ends)),
            'choices': lambda items, k=1: k == 1 and self._among(items, as_list=True),
            'sample': lambda items, k: k == 1 and self._among(items, as_list=True),
            'random': self._fraction,
            'shuffle': self._deal,
        }
        for name, stand_in in stand_ins.items():
            self._real[name] = getattr(random, name)
            setattr(random, name, self._trying(stand_in, self._real[name]))

    def remove(self) -> None:
        for name, real in self._real.items():
            setattr(random, name, real)

    def _trying(self, stand_in: Function, real: Function) -> Function:
        def pick(*args: object, **options: object) -> object:
            # The real one goes first, so that a wrong call gets Python's own error.
            result = real(*args, **options)
            try:
                fixed = stand_in(*args, **options) if self._next() else None
            except (TypeError, OverflowError):
                return result
            return fixed[0] if isinstance(fixed, tuple) else result

        return pick

    def _next(self) -> Message | None:
        is_left = self._picks and self._calls < len(self._picks) + MOST_REPEATS
        return self._picks[min(self._calls, len(self._picks) - 1)] if is_left else None

    def _take(self, value: object, index: int, size: int) -> tuple[object]:
        if self._calls < len(self._picks):
            self.made.append({'index': index, 'size': size})
        self._calls += 1
        return (value,)

    def _among(self, items: Sequence[object], as_list: bool = False) -> tuple[object] | None:
        pick = self._next() or {}
        value = pick['value']
        # randrange(100) + 1 and words[randrange(3)] pick by position, as the solution did.
        if isinstance(items, range) and len(items) == pick.get('size'):
            index = pick['index']
            # With a list in another order it gives another item, and then nothing was fixed.
            if not isinstance(value, int) or abs(items[index] - value) > 1:
                return ([items[index]] if as_list else items[index],)
        elif isinstance(value, str):
            small = [item.lower() if isinstance(item, str) else item for item in items]
            index = small.index(value.lower()) if value.lower() in small else None
        else:
            index = items.index(value) if value in items else None
        if index is None:
            return None
        return self._take([items[index]] if as_list else items[index], index, len(items))

    def _deal(self, items: list[object]) -> None:
        """A program that shuffles to pick one item takes the first or the last."""
        fixed = len(items) == (self._next() or {}).get('size') and self._among(items)
        if fixed:
            items[0] = items[-1] = fixed[0]

    def _fraction(self) -> tuple[object] | None:
        pick = self._next() or {}
        if pick.get('size'):
            return self._take((pick['index'] + 0.5) / pick['size'], pick['index'], pick['size'])
        is_fraction = isinstance(pick['value'], float) and 0 <= pick['value'] < 1
        return self._take(pick['value'], 0, 0) if is_fraction else None
