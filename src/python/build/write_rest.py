"""Runs inside Pyodide, and writes rest.zip: the standard library, and the East Asian codecs' tables.

The tables would be a tenth of the first download, and only modules in rest.zip use them.
"""

import ctypes
import json
import marshal
import shutil
import struct
import sys
from collections.abc import Iterator
from importlib import import_module
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo


def read(layout: str, address: int) -> tuple[int, ...]:
    return struct.unpack(layout, ctypes.string_at(address, struct.calcsize(layout)))


def table_spans() -> Iterator[tuple[int, int]]:
    """Where each table starts and ends in memory. CPython's cjkcodecs.h gives the layouts."""
    for module in (name for name in sys.builtin_module_names if name.startswith('_codecs_')):
        for name, capsule in vars(import_module(module)).items():
            # The table of pairs is small, and laid out differently.
            if not name.startswith('__map_') or name.endswith('_pair'):
                continue
            [charset] = read('8xP', id(capsule))
            for index in filter(None, read('4xPP', charset)):
                rows = (read('PBB', index + 8 * row) for row in range(256))
                spans = [(at, at + 2 * (last - first + 1)) for at, first, last in rows if at]
                yield min(spans)[0], max(spans)[1]


def write_rest() -> str:
    """Return the tables' spans, as JSON."""
    spans = list(table_spans())
    tables = {start: ctypes.string_at(start, end - start) for start, end in spans}
    stock = next(path for path in sys.path if path.endswith('.zip'))
    with ZipFile(shutil.copyfile(stock, '/tmp/rest.zip'), 'a') as archive:
        archive.writestr(ZipInfo('codec_tables'), marshal.dumps(tables), ZIP_DEFLATED)
    return json.dumps(spans)


write_rest()
