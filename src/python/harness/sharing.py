"""Lets one program's runs share an interpreter, when a run has left nothing that could show."""

import builtins
import gc
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from opcode import EXTENDED_ARG, opmap
from types import CodeType

from .desktop import adapt_ctypes, adapt_subprocess
from .part import Halt
from .program import Program

# Importing one of these is the whole of what it does.
ACTS_ON_IMPORT = {'this', 'antigravity'}

# These keep nothing between calls, but for what each run sets afresh or `is_untouched` compares.
STATELESS = set(
    """
    __future__ abc collections copy csv dataclasses datetime enum functools getpass io itertools
    json math operator os pathlib platform pprint random re secrets sqlite3 statistics string
    subprocess sys textwrap time types typing unicodedata
    """.split()
)


class Baseline:
    """Python as a program finds it, with the standard modules that it needs already imported."""

    def __init__(self, program: Program) -> None:
        imports = {name for code in program.all_code for name in _imports(code)}
        standard = sorted(filter(_is_standard, imports))
        for name in standard:
            # The run meets the same error, on its own line.
            with suppress(Exception, Halt):
                import_module(name)
        adapt_subprocess()
        adapt_ctypes()
        self._is_stateless = all(name.partition('.')[0] in STATELESS for name in standard)
        self._module_names = sys.modules.keys() - {'__main__'}
        modules = [builtins, *filter(None, map(sys.modules.get, standard))]
        self._parts = [*map(vars, modules), os.environ._data, sys.modules, sys.path, sys.meta_path]
        self._copies: list[object] = []

    def remember(self) -> None:
        sys.modules.pop('__main__', None)
        self._copies = [part.copy() for part in self._parts]

    def is_untouched(self) -> bool:
        """Forget the run's own modules, and say whether that leaves Python as it was."""
        added = sys.modules.keys() - self._module_names
        if not self._is_stateless or any(map(_is_standard, added)):
            return False
        for name in added:
            vars(sys.modules.pop(name)).clear()
        # Otherwise a file that was left open would be closed in the middle of a later run.
        gc.collect()
        return self._parts == self._copies and sys.gettrace() is None


def _is_standard(name: str) -> bool:
    package = name.partition('.')[0]
    is_harmless = package in sys.stdlib_module_names and package not in ACTS_ON_IMPORT
    return is_harmless and (package in sys.modules or not os.path.exists(f'{package}.py'))


def _imports(code: CodeType) -> Iterator[str]:
    """Read from the compiled code, since parsing the file again would take as long as compiling it."""
    operations, arguments = code.co_code[::2], code.co_code[1::2]
    at = 0
    while (at := operations.find(opmap['IMPORT_NAME'], at + 1)) > 0:
        high = arguments[at - 1] if operations[at - 1] == EXTENDED_ARG else 0
        yield code.co_names[256 * high + arguments[at]]
