"""The harness's side of its conversation with interpreter.ts."""

from json import JSONEncoder, loads
from os import read, write

# Every module that the harness imports adds to the download, and this one is large.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

type Message = dict[str, Any]

# As in machine.ts.
LINE_DESCRIPTOR = 1_000_000

_encode = JSONEncoder(separators=(',', ':'), check_circular=False).encode


def receive() -> Message:
    pieces = []
    while piece := read(LINE_DESCRIPTOR, 2**16):
        pieces.append(piece)
    return loads(b''.join(pieces).decode())


def send(message: Message) -> None:
    write(LINE_DESCRIPTOR, _encode(message).encode())
