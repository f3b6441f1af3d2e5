"""Finds the standard modules that were left out of the first download."""

import marshal
import os
import sys
from collections.abc import Sequence
from functools import cache
from importlib.machinery import ModuleSpec
from zipimport import zipimporter

import _rest_of_library

from . import host, part

REST = '/lib/rest.zip'


class RestFinder:
    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        if name not in _rest_of_library.MODULES.split():
            return None
        if not os.path.exists(REST):
            # A run cannot wait for a download, so the host starts it again afterwards.
            host.send({'kind': 'needs-library'})
            part.current.halt({'kind': 'stopped'})
        if name.startswith('encodings.'):
            _fill_codec_tables()
        package_folders = name.split('.')[:-1]
        return zipimporter('/'.join([REST, *package_folders])).find_spec(name)


@cache
def _fill_codec_tables() -> None:
    """Put back in memory what the build moved to rest.zip."""
    for address, table in marshal.loads(zipimporter(REST).get_data('codec_tables')).items():
        # A `bytes` keeps its contents last, followed by a zero.
        end = id(table) + table.__sizeof__() - 1
        host.send({'copy': [address, end - len(table), end]})


def install() -> None:
    sys.meta_path.append(RestFinder)
    # The stand-ins are imported afresh by every run, but need be unpacked only once.
    zipimporter.get_code = cache(zipimporter.get_code)
    zipimporter.get_filename = cache(zipimporter.get_filename)
