"""Bars, and the axis that places them."""

from collections.abc import Iterable
from typing import Any

from _harness.host import Message

from ._lacking import ignore, lacking_in


def listed(values: Any) -> list[Any]:
    return (
        list(values) if isinstance(values, Iterable) and not isinstance(values, str) else [values]
    )


def broadcast(*arguments: Any) -> list[tuple[Any, ...]]:
    """One tuple for each bar. A single value stands for every bar, as it does in numpy."""
    columns = [listed(argument) for argument in arguments]
    lengths = {len(column) for column in columns} - {1}
    if len(lengths) > 1:
        sizes = ' and '.join(f'({length},)' for length in sorted(lengths))
        raise ValueError(f'shape mismatch: objects cannot be broadcast to a single shape: {sizes}')
    count = max(lengths, default=1)
    return list(zip(*(column * count if len(column) == 1 else column for column in columns)))


class Axis:
    def __init__(self) -> None:
        self.label = ''
        self.ticks: list[float] | None = None
        self.tick_labels: list[str] = []
        self._categories: dict[str, int] = {}

    def number_of(self, value: Any) -> float:
        """Texts are numbered in the order that they first appear."""
        if isinstance(value, str):
            return self._categories.setdefault(value, len(self._categories))
        # JSON has no infinity and no NaN.
        return number if abs(number := float(value)) < 1e300 else 0

    def set_label_text(self, label: object, *_: object, **__: object) -> None:
        self.label = str(label)

    def set_ticks(self, ticks: Any, labels: Any = None, **_: object) -> None:
        self.ticks = [self.number_of(tick) for tick in ticks]
        if labels is not None:
            self.set_ticklabels(labels)

    def set_ticklabels(self, labels: Any, **_: object) -> None:
        self.tick_labels = [str(label) for label in labels]
        if self.ticks and self.tick_labels and len(self.ticks) != len(self.tick_labels):
            raise ValueError(
                f'The number of tick locations ({len(self.ticks)}) does not match '
                f'the number of labels ({len(self.tick_labels)}).'
            )

    def describe(self) -> Message:
        names = {number: name for name, number in self._categories.items()}
        places = list(names) if self.ticks is None else self.ticks
        labels = self.tick_labels or [names.get(at, f'{at:g}') for at in places]
        ticks = [{'at': at, 'label': label} for at, label in zip(places, labels)]
        return {'label': self.label, 'ticks': ticks}

    grid = ignore
    __getattr__ = lacking_in('Axis')


class Rectangle:
    def __init__(self, x: float, y: float, width: float, height: float, colour: object) -> None:
        self._box = {'x': x, 'y': y, 'width': width, 'height': height}
        self._colour = colour

    def get_x(self) -> float:
        return self._box['x']

    def get_y(self) -> float:
        return self._box['y']

    def get_width(self) -> float:
        return self._box['width']

    def get_height(self) -> float:
        return self._box['height']

    def set_color(self, colour: object) -> None:
        self._colour = colour

    def describe(self) -> Message:
        return {**self._box, 'colour': self._colour if isinstance(self._colour, str) else ''}

    set_facecolor = set_color
    __getattr__ = lacking_in('Rectangle')


class BarContainer(list[Rectangle]):
    """The bars of one call of `bar` or `barh`."""

    def __init__(self, bars: Iterable[Rectangle], label: object, is_horizontal: bool) -> None:
        super().__init__(bars)
        self.patches = list(self)
        self._is_horizontal = is_horizontal
        self.set_label(label)

    def set_label(self, label: object) -> None:
        self._label = '' if label is None else str(label)

    def describe(self) -> Message:
        bars = [bar.describe() for bar in self]
        return {'label': self._label, 'isHorizontal': self._is_horizontal, 'bars': bars}

    __getattr__ = lacking_in('BarContainer')
