"""Shows a game in which two programs differ, or prints nothing. It shares no code with the checker.

Its input is JSON: a list of two programs, each with an `entry` and its `files`.
"""

import builtins
import io
import json
import os
import random
import re
import runpy
import sys
import tempfile
import time
from contextlib import redirect_stdout
from pathlib import Path
from unittest.mock import MagicMock

OPENINGS = [[], ['1'], ['3', '5'], ['Sam', '1'], ['easy'], ['2', '9', '0', 'x', '11', '8', '3']]
ODD_ENTRIES = ['', 'ab', '7', '?', 'E', 'e', 'y', 'n', 'yes', 'no']
LETTERS = 'abcdefghijklmnopqrstuvwxyz'
MOST_TEXT = 200_000


class Ended(BaseException):
    pass


class Screen(io.StringIO):
    def write(self, text):
        if self.tell() > MOST_TEXT:
            raise Ended
        return super().write(text)


def unpack(program, folder):
    for name, text in program['files'].items():
        Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, name).write_text(text, encoding='utf8')
    return Path(folder, program['entry'])


def play(entry, seed, lines):
    """All that the player sees, and the bars that are drawn."""
    screen, answers, modules = Screen(), iter(lines), set(sys.modules)
    plot = MagicMock()
    plot.subplots.return_value = (plot, plot)
    sys.modules.update({'matplotlib': MagicMock(pyplot=plot), 'matplotlib.pyplot': plot})

    colours = MagicMock(colored=lambda text, *_, **__: text)
    colours.cprint = lambda text, *_, **__: print(text)
    sys.modules['termcolor'] = colours

    def ask(prompt=''):
        answer = next(answers, None)
        if answer is None:
            raise Ended
        print(f'{prompt}<{answer}>')
        return answer

    builtins.input = ask
    os.chdir(entry.parent)
    sys.path[0] = str(entry.parent)
    random.seed(seed)
    try:
        with redirect_stdout(screen):
            runpy.run_path(str(entry), run_name='__main__')
    except (Ended, SystemExit):
        pass
    except Exception as error:
        screen.write(type(error).__name__)
    for name in set(sys.modules) - modules:
        del sys.modules[name]
    return screen.getvalue() + str(plot.bar.call_args_list)


def late_words(original, seed, *scripts):
    """A lost game shows its secret, so that is among the last words to appear."""
    shown = (play(original, seed, lines).lower() for lines in scripts)
    return [word for text in shown for word in [*dict.fromkeys(re.findall('[a-z]{3,}', text))][-6:]]


def games(original):
    """Random guesses, and then wins at each word that may be the secret."""
    chance = random.Random(1)
    for seed in range(5):
        for opening in OPENINGS:
            guesses = [each for _ in range(4) for each in chance.sample(LETTERS, 26)]
            yield seed, opening + guesses
            yield seed, opening + chance.choices([*LETTERS, *ODD_ENTRIES * 2], k=150)
            tries = [each for letter in guesses for each in (letter, 'yes', 'wrong')]
            yield seed, opening + tries
            for word in late_words(original, seed, opening + guesses, opening + tries[:9]):
                slips = chance.sample([*ODD_ENTRIES, *'zqxj'], chance.randrange(6))
                yield seed, [*opening, *slips, *word, 'y', *guesses]
                letters = [word[0], 'yes', 'wrong', 'j', 'no', '7', 'q']
                yield seed, [*opening, *letters, 'yes', word, *guesses]


def difference(original, other):
    for seed, lines in games(original):
        right, got = play(original, seed, lines), play(other, seed, lines)
        if right != got:
            start = max(len(os.path.commonprefix([right, got])) - 100, 0)
            return f'{right[start : start + 200]!r} became {got[start : start + 200]!r}'
    return ''


time.sleep = os.system = lambda _: 0
sys.dont_write_bytecode = True
with tempfile.TemporaryDirectory() as one, tempfile.TemporaryDirectory() as two:
    original, other = json.load(sys.stdin)
    print(difference(unpack(original, one), unpack(other, two)))
    os.chdir(tempfile.gettempdir())
