"""The harness's side of its conversation with interpreter.ts."""

from io import FileIO
from json import JSONEncoder, loads
from os import O_WRONLY, close, write
from os import open as open_descriptor

# Every module that the harness imports adds to the download, and this one is large.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

type Message = dict[str, Any]

_encode = JSONEncoder(separators=(',', ':'), check_circular=False).encode


def receive() -> Message:
    with FileIO('/tmp/request.json') as file:
        return loads(file.read())


def send(message: Message) -> None:
    # Opened each time, because a program may close any descriptor.
    descriptor = open_descriptor('/dev/host', O_WRONLY)
    try:
        write(descriptor, _encode(message).encode())
    finally:
        close(descriptor)
