"""A stand-in for colorama. It gives the real codes, which the terminal leaves out."""

from . import ansi
from .ansi import Back, Cursor, Fore, Style


def init(*arguments: object, **options: object) -> None:
    """Only Windows needs setting up."""


deinit = reinit = just_fix_windows_console = init
