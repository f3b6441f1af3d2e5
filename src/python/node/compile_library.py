"""Splits Pyodide's standard library into a precompiled core and the rest. Runs inside Pyodide."""

import ast
import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from zipimport import zipimporter

# Besides what the harness imports: what beginners import, and what a traceback needs.
CORE = """
    copy csv dataclasses datetime difflib getpass heapq pathlib platform secrets string textwrap
    encodings.ascii encodings.cp1252 encodings.latin_1 encodings.unicode_escape
    encodings.utf_8_sig encodings.cp437
""".split()

# The modules whose `help` a beginner may ask for.
DOCUMENTED = ('random.py', 'string/', 'csv.py')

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


def core_paths(harness_imports: list[str], stock_path: str) -> set[str]:
    # Forget what Pyodide's loader imported, so that only what is asked for below is counted.
    for name, module in list(sys.modules.items()):
        if is_zipped(module) and name.partition('.')[0] != 'encodings':
            del sys.modules[name]
    for name in [*CORE, *harness_imports]:
        if name.partition('.')[0] in sys.stdlib_module_names:
            import_module(name)
    return {
        module.__file__.removeprefix(f'{stock_path}/')
        for module in list(sys.modules.values())
        if is_zipped(module)
    }


def split_library(harness_imports: list[str]) -> None:
    stock_path = next(path for path in sys.path if path.endswith('.zip'))
    in_core = core_paths(harness_imports, stock_path)
    # Only now, so that it does not count as part of the core.
    from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

    with ZipFile(stock_path) as stock:
        sources = {path: stock.read(path) for path in stock.namelist()}
        core = {path: sources.pop(path) for path in sorted(in_core)}
        left_out = sorted(module_name(path) for path in sources if path.endswith('.py'))
        core['_rest_of_library.py'] = f'MODULES = {left_out!r}'

    halves = {'core': {f'{path}c': compiled(path, core[path]) for path in core}, 'rest': sources}
    for name, files in halves.items():
        with ZipFile(f'/tmp/{name}.zip', 'w') as archive:
            for path, contents in files.items():
                # ZipInfo's fixed date makes every build give the same bytes.
                archive.writestr(ZipInfo(path), contents, ZIP_DEFLATED, compresslevel=9)
