"""A figure: some panels, which are shown together."""

from typing import Any

from _harness import terminal

from ._axes import Axes, Grid
from ._lacking import ignore, lacking_in


class Figure:
    def __init__(self) -> None:
        self._panels: dict[int, Axes] = {}
        self._current = 1
        self._title = ''
        self._shown: object = None

    def add_subplot(self, *position: int, **_: object) -> Axes:
        """The position is `rows, columns, index`, or those three digits as one number."""
        self._current = position[0] % 10 if len(position) == 1 else (position or [1])[-1]
        return self.gca()

    def add_axes(self, *_: object, **__: object) -> Axes:
        return self.add_subplot(1, 1, max(self._panels, default=0) + 1)

    def gca(self) -> Axes:
        return self._panels.setdefault(self._current, Axes())

    def subplots(self, nrows: int = 1, ncols: int = 1, *, squeeze: bool = True, **_: object) -> Any:
        grid = Grid(
            Grid(
                self.add_subplot(nrows, ncols, row * ncols + column + 1) for column in range(ncols)
            )
            for row in range(nrows)
        )
        if not squeeze or min(nrows, ncols) > 1:
            return grid
        return Grid(grid.flatten()) if max(nrows, ncols) > 1 else grid[0, 0]

    def suptitle(self, title: object, **_: object) -> None:
        self._title = str(title)

    def legend(self, *lists: object, **options: object) -> None:
        self.gca().legend(*lists, **options)

    def clear(self) -> None:
        self.__init__()

    def show(self, *_: object, **__: object) -> None:
        panels = [axes.describe() for _, axes in sorted(self._panels.items())]
        for panel in panels:
            panel['title'] = ': '.join(filter(None, [self._title, panel['title']]))
        # A figure that is saved and then shown is drawn once.
        if panels and panels != self._shown:
            self._shown = panels
            terminal.show_plot('[The program shows a plot.]\n', panels, lacking=None)

    savefig = show
    clf = clear
    tight_layout = subplots_adjust = set_size_inches = ignore
    __getattr__ = lacking_in('Figure')
