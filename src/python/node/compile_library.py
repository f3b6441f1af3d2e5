"""Splits Pyodide's standard library into a precompiled core and the rest. Runs inside Pyodide."""

import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# Besides what Pyodide itself starts with: what beginners import, and what a traceback needs.
CORE = """
    csv datetime difflib getpass platform secrets string
    encodings.ascii encodings.cp1252 encodings.latin_1 encodings.unicode_escape
    encodings.utf_8_sig encodings.cp437
""".split()

# A header that tells Python not to look for the source.
UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, 'little') + bytes(8)


def module_name(path: str) -> str:
    return path.removesuffix('.py').removesuffix('/__init__').replace('/', '.')


def add(archive: ZipFile, path: str, contents: bytes) -> None:
    # ZipInfo's fixed date makes every build give the same bytes.
    archive.writestr(ZipInfo(path), contents, ZIP_DEFLATED, compresslevel=9)


def add_compiled(archive: ZipFile, path: str, source: bytes | str) -> None:
    code = compile(source, path, 'exec', dont_inherit=True)
    add(archive, f'{path}c', UNCHECKED_HEADER + marshal.dumps(code))


def split_library(core_path: str, rest_path: str) -> None:
    for name in CORE:
        import_module(name)
    stock_path = next(path for path in sys.path if path.endswith('.zip'))
    in_core = {
        module.__file__.removeprefix(f'{stock_path}/')
        for module in list(sys.modules.values())
        if isinstance(getattr(module, '__file__', None), str)
    }
    left_out = []
    with ZipFile(stock_path) as stock, ZipFile(core_path, 'w') as core:
        with ZipFile(rest_path, 'w') as rest:
            for path in stock.namelist():
                if path in in_core:
                    add_compiled(core, path, stock.read(path))
                    continue
                add(rest, path, stock.read(path))
                if path.endswith('.py'):
                    left_out.append(module_name(path))
        add_compiled(core, '_rest_of_library.py', f'MODULES = {sorted(left_out)!r}')


split_library('/tmp/core.zip', '/tmp/rest.zip')
