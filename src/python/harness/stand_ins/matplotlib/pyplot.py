"""The calls that work on the current figure and its current panel."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from ._lacking import ignore, lacking_in

if TYPE_CHECKING:
    from ._axes import Axes
    from ._figure import Figure

# The last is the current one.
_figures: dict[object, Figure] = {}


def figure(num: object = None, *_: object, **__: object) -> Figure:
    # Imported late, since most runs stop at a question long before they plot.
    from ._figure import Figure

    name = max([0, *(key for key in _figures if type(key) is int)]) + 1 if num is None else num
    _figures[name] = _figures.pop(name, None) or Figure()
    return _figures[name]


def gcf() -> Figure:
    return next(reversed(_figures.values())) if _figures else figure()


def subplots(*shape: int, **options: Any) -> tuple[Figure, Any]:
    made = figure()
    return made, made.subplots(*shape, **options)


def close(which: object = None) -> None:
    closed = gcf() if which is None else which
    for name, each in list(_figures.items()):
        if closed in ('all', name, each):
            del _figures[name]


def show(*_: object, **__: object) -> None:
    for each in _figures.values():
        each.show()
    _figures.clear()


def _on(find: Callable[[], Figure | Axes], method: str) -> Callable[..., Any]:
    return lambda *arguments, **options: getattr(find(), method)(*arguments, **options)


def _ticks(method: str) -> Callable[..., None]:
    def set_ticks(ticks: Any = None, labels: Any = None, **_: object) -> None:
        if ticks is not None:
            getattr(gca(), method)(ticks, labels)

    return set_ticks


gca = _on(gcf, 'gca')
subplot = _on(gcf, 'add_subplot')
axes = _on(gcf, 'add_axes')
suptitle = _on(gcf, 'suptitle')
savefig = _on(gcf, 'savefig')
clf = _on(gcf, 'clf')
bar = _on(gca, 'bar')
barh = _on(gca, 'barh')
title = _on(gca, 'set_title')
xlabel = _on(gca, 'set_xlabel')
ylabel = _on(gca, 'set_ylabel')
xlim = _on(gca, 'set_xlim')
ylim = _on(gca, 'set_ylim')
legend = _on(gca, 'legend')
xticks = _ticks('set_xticks')
yticks = _ticks('set_yticks')
grid = tight_layout = subplots_adjust = tick_params = margins = ion = ioff = ignore
rcParams: dict[str, object] = {}
__getattr__ = lacking_in('pyplot')
