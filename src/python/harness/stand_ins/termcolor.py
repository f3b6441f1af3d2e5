"""A stand-in for termcolor, which like the real one adds no colour where none can be shown."""

from typing import Any

_STYLE = {'color', 'on_color', 'attrs', 'no_color', 'force_color'}


def colored(text: object, *style: object, **options: object) -> str:
    return str(text)


def cprint(text: object, *style: object, **options: Any) -> None:
    print(text, **{name: value for name, value in options.items() if name not in _STYLE})
