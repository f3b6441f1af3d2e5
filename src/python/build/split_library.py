"""Runs inside Pyodide, and makes three zips of the harness and the standard library.

start.zip is precompiled, and serves the one start of Python that the build makes. core.zip is what
that start leaves unimported. rest.zip has the source of every other standard module.
"""

import ast
import marshal
import os
import sys
from collections.abc import Iterable
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from types import ModuleType
from zipimport import zipimporter

SOURCE = '/source'
STOCK = next(path for path in sys.path if path.endswith('.zip'))

# Besides what the harness imports: what beginners import, and what a traceback needs.
CORE = """
    copy csv dataclasses datetime difflib getpass heapq pathlib platform secrets string textwrap
    encodings.ascii encodings.cp1252 encodings.latin_1 encodings.unicode_escape
    encodings.utf_8_sig encodings.cp437
""".split()

# The modules whose `help` a beginner may ask for.
DOCUMENTED = ('random.py', 'string/', 'csv.py', '_harness/terminal.py')

# A header that tells Python not to look for the source.
UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, 'little') + bytes(8)


def module_name(path: str) -> str:
    return path.removesuffix('.py').removesuffix('/__init__').replace('/', '.')


def without_docstrings(tree: ast.Module) -> ast.Module:
    for node in ast.walk(tree):
        is_definition = isinstance(node, (ast.Module, ast.ClassDef, ast.FunctionDef))
        if is_definition and ast.get_docstring(node):
            node.body[0].value.value = ''
    return tree


def compiled(path: str, source: bytes | str) -> bytes:
    tree = ast.parse(source)
    if not path.startswith(DOCUMENTED):
        tree = without_docstrings(tree)
    return UNCHECKED_HEADER + marshal.dumps(compile(tree, path, 'exec', dont_inherit=True))


def is_zipped(module: object) -> bool:
    return isinstance(getattr(module, '__loader__', None), zipimporter)


def files_loaded_by(names: Iterable[str]) -> set[str]:
    """The paths, inside their zip or folder, of these modules and all that were imported before."""
    for name in names:
        import_module(name)
    files = (getattr(module, '__file__', None) or '' for module in list(sys.modules.values()))
    return {file.removeprefix(f'{STOCK}/').removeprefix(f'{SOURCE}/') for file in files}


def harness_sources() -> dict[str, bytes]:
    sources = {}
    for folder, _, names in os.walk(SOURCE):
        for name in names:
            if name.endswith('.py'):
                with open(f'{folder}/{name}', 'rb') as file:
                    sources[f'{folder}/{name}'.removeprefix(f'{SOURCE}/')] = file.read()
    return sources


def write_zip(name: str, files: dict[str, bytes], level: int = 9) -> None:
    from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

    with ZipFile(f'/tmp/{name}.zip', 'w') as archive:
        for path in sorted(files):
            # ZipInfo's fixed date makes every build give the same bytes.
            archive.writestr(ZipInfo(path), files[path], ZIP_DEFLATED, compresslevel=level)


def split_library() -> None:
    # Forget what Pyodide's loader imported, so that only what is asked for below is counted.
    for name, module in list(sys.modules.items()):
        if is_zipped(module) and name.partition('.')[0] != 'encodings':
            del sys.modules[name]
    sys.path += [SOURCE, f'{SOURCE}/_harness/stand_ins']
    # Its list is not known until the core is.
    sys.modules['_rest_of_library'] = ModuleType('_rest_of_library')
    own = harness_sources()
    at_start = files_loaded_by(['_harness.main'])
    later = (module_name(path).removeprefix('_harness.stand_ins.') for path in own)
    in_core = (files_loaded_by([*CORE, *later]) | own.keys()) - at_start
    # Only now, so that it does not count as part of the core.
    from zipfile import ZipFile

    with ZipFile(STOCK) as stock:
        standard = {path: stock.read(path) for path in stock.namelist()}
    rest = {path: standard[path] for path in standard.keys() - in_core}
    names = ' '.join(sorted(module_name(path) for path in rest if path.endswith('.py')))
    sources = standard | own | {'_rest_of_library.py': f'MODULES = {names!r}.split()'}
    needed = sources.keys() & {*at_start, *in_core, '_rest_of_library.py'}
    start = {f'{path}c': compiled(path, sources[path]) for path in needed}
    write_zip('start', start, level=0)
    write_zip('core', {path: start[path] for path in start if path[:-1] in in_core})
    write_zip('rest', rest)


split_library()
