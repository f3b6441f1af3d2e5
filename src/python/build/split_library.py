"""Runs inside Pyodide, and precompiles the harness and the commonest standard modules.

start.zip has them all, for the one start of Python that the build makes. core.zip has those that
this start leaves unimported.
"""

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
    copy csv dataclasses datetime difflib getpass heapq pathlib platform secrets string subprocess
    textwrap typing encodings.ascii encodings.cp1252 encodings.latin_1 encodings.unicode_escape
    encodings.utf_8_sig encodings.cp437
""".split()

# The modules whose `help` a beginner may ask for.
DOCUMENTED = ('random.py', 'string/', 'csv.py', '_harness/terminal.py')

# A header that tells Python not to look for the source.
UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, 'little') + bytes(8)


def module_name(path: str) -> str:
    return path.removesuffix('.py').removesuffix('/__init__').replace('/', '.')


def compiled(path: str, source: bytes | str) -> bytes:
    # The second level leaves out docstrings.
    level = 0 if path.startswith(DOCUMENTED) else 2
    code = compile(source, path, 'exec', dont_inherit=True, optimize=level)
    return UNCHECKED_HEADER + marshal.dumps(code)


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


def write_zip(name: str, files: dict[str, bytes]) -> None:
    """Uncompressed, since the whole download is compressed better."""
    from zipfile import ZipFile, ZipInfo

    with ZipFile(f'/tmp/{name}.zip', 'w') as archive:
        for path in sorted(files):
            # ZipInfo's fixed date makes every build give the same bytes.
            archive.writestr(ZipInfo(path), files[path])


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
        standard = {path for path in stock.namelist() if path.endswith('.py')}
        sources = {path: stock.read(path) for path in standard & (at_start | in_core)} | own
    rest = ' '.join(sorted(map(module_name, standard - in_core)))
    sources['_rest_of_library.py'] = f'MODULES = {rest!r}'
    start = {f'{path}c': compiled(path, source) for path, source in sources.items()}
    write_zip('start', start)
    write_zip('core', {path: start[path] for path in start if path[:-1] in in_core})


split_library()
