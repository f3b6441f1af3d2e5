"""One panel of a figure."""

from itertools import cycle
from typing import Any

from _harness.host import Message

from ._bars import Axis, BarContainer, Rectangle, broadcast, listed
from ._lacking import ignore, lacking_in


class Axes:
    def __init__(self) -> None:
        self.xaxis, self.yaxis = Axis(), Axis()
        self.containers: list[BarContainer] = []
        self.set_xlabel, self.set_ylabel = self.xaxis.set_label_text, self.yaxis.set_label_text
        self.set_xticks, self.set_yticks = self.xaxis.set_ticks, self.yaxis.set_ticks
        self.set_xticklabels = self.xaxis.set_ticklabels
        self.set_yticklabels = self.yaxis.set_ticklabels
        self._limits: dict[str, tuple[float, float]] = {}
        self._title = ''
        self._has_legend = False

    def bar(
        self, x: Any, height: Any, width: Any = 0.8, bottom: Any = None, **options: Any
    ) -> BarContainer:
        return self._add_bars((x, height, width, bottom), options, is_horizontal=False)

    def barh(
        self, y: Any, width: Any, height: Any = 0.8, left: Any = None, **options: Any
    ) -> BarContainer:
        return self._add_bars((y, width, height, left), options, is_horizontal=True)

    def _add_bars(
        self, columns: tuple[Any, ...], options: dict[str, Any], is_horizontal: bool
    ) -> BarContainer:
        along, up = (self.yaxis, self.xaxis) if is_horizontal else (self.xaxis, self.yaxis)
        colours = cycle(listed(options.get('color', options.get('facecolor'))) or [None])
        shift = 0 if options.get('align') == 'edge' else 0.5
        bars, places = [], []
        for place, size, breadth, base in broadcast(*columns):
            places.append(along.number_of(place))
            size, breadth, base = map(up.number_of, (size, breadth, base or 0))
            edge = places[-1] - breadth * shift
            box = (base, edge, size, breadth) if is_horizontal else (edge, base, breadth, size)
            bars.append(Rectangle(*box, next(colours)))
        if options.get('tick_label') is not None:
            along.set_ticks(
                places, [label for _, label in broadcast(places, options['tick_label'])]
            )
        self.containers.append(BarContainer(bars, options.get('label'), is_horizontal))
        return self.containers[-1]

    @property
    def patches(self) -> list[Rectangle]:
        return [bar for bars in self.containers for bar in bars]

    def _limits_of(self, axis: str, size: str) -> tuple[float, float]:
        """Unless they were set: the bars, and a twentieth more on any side but their base."""
        boxes = [(bars, bar.describe()) for bars in self.containers for bar in bars]
        edges = [edge for _, box in boxes for edge in (box[axis], box[axis] + box[size])]
        if axis in self._limits or not edges:
            return self._limits.get(axis, (0.0, 1.0))
        bases = {box[axis] for bars, box in boxes if bars._is_horizontal == (axis == 'x')}
        low, high = min(edges), max(edges)
        margin = (high - low) / 20 or 0.055
        is_flat = low == high
        return (
            low if low in bases and not is_flat else low - margin,
            high if high in bases and not is_flat else high + margin,
        )

    def _set_limits(self, axis: str, old: Any, low: Any, high: Any) -> tuple[float, float]:
        """The page chooses the limits that are drawn. These are only for the program to read."""
        if high is None and len(listed(low)) == 2:
            low, high = low
        if low is None and high is None:
            return old
        self._limits[axis] = (old[0] if low is None else low, old[1] if high is None else high)
        return self._limits[axis]

    def get_xlim(self) -> tuple[float, float]:
        return self._limits_of('x', 'width')

    def get_ylim(self) -> tuple[float, float]:
        return self._limits_of('y', 'height')

    def set_xlim(self, left: Any = None, right: Any = None, **more: Any) -> tuple[float, float]:
        return self._set_limits(
            'x', self.get_xlim(), more.get('xmin', left), more.get('xmax', right)
        )

    def set_ylim(self, bottom: Any = None, top: Any = None, **more: Any) -> tuple[float, float]:
        return self._set_limits(
            'y', self.get_ylim(), more.get('ymin', bottom), more.get('ymax', top)
        )

    def set_title(self, label: object, *_: object, **__: object) -> None:
        self._title = str(label)

    def set(self, **settings: object) -> None:
        for name, value in settings.items():
            getattr(self, f'set_{name}')(value)

    def legend(self, *lists: Any, handles: Any = None, labels: Any = None, **_: object) -> None:
        self._has_legend = True
        if lists:
            handles, labels = [handles, *lists][-2:]
        for handle, label in zip(handles or self.containers, labels or ()):
            for bars in self.containers:
                if handle is bars or handle in bars:
                    bars.set_label(label)

    def get_legend_handles_labels(self) -> tuple[list[BarContainer], list[str]]:
        return self.containers, [bars.describe()['label'] for bars in self.containers]

    def describe(self) -> Message:
        return {
            'title': self._title,
            'x': self.xaxis.describe(),
            'y': self.yaxis.describe(),
            'hasLegend': self._has_legend,
            'series': [bars.describe() for bars in self.containers],
        }

    grid = tick_params = set_axisbelow = margins = ignore
    __getattr__ = lacking_in('Axes')


class Grid(list[Any]):
    """What `subplots` returns in place of a numpy array."""

    def __getitem__(self, index: Any) -> Any:
        return self[index[0]][index[1]] if isinstance(index, tuple) else super().__getitem__(index)

    def flatten(self) -> list[Axes]:
        return [axes for item in self for axes in (item if isinstance(item, Grid) else [item])]

    ravel = flatten
    flat = property(flatten)
    __getattr__ = lacking_in('ndarray')
