from collections.abc import Callable
from types import SimpleNamespace

COLOURS = 'BLACK RED GREEN YELLOW BLUE MAGENTA CYAN WHITE'.split()


def _codes(**numbers: int) -> SimpleNamespace:
    return SimpleNamespace(**{name: f'\x1b[{number}m' for name, number in numbers.items()})


def _colours(black: int) -> SimpleNamespace:
    dark = {name: black + index for index, name in enumerate(COLOURS)}
    light = {f'LIGHT{name}_EX': number + 60 for name, number in dark.items()}
    return _codes(**dark, **light, RESET=black + 9)


def _command(letter: str, default: int) -> Callable[..., str]:
    return lambda *numbers: f'\x1b[{";".join(map(str, numbers or [default]))}{letter}'


Fore, Back = _colours(30), _colours(40)
Style = _codes(RESET_ALL=0, BRIGHT=1, DIM=2, NORMAL=22)
_MOVES = {'UP': 'A', 'DOWN': 'B', 'FORWARD': 'C', 'BACK': 'D', 'POS': 'H'}
Cursor = SimpleNamespace(**{name: _command(letter, 1) for name, letter in _MOVES.items()})
clear_screen, clear_line = _command('J', 2), _command('K', 2)
