"""Turns an exception into the ending that the student is shown."""

import linecache
from traceback import StackSummary, TracebackException, walk_tb

from .host import Message

MAX_TEXT = 20_000


def describe_error(error: BaseException, file_name: str) -> Message:
    summary = TracebackException.from_exception(error, lookup_lines=False)
    _keep_own_frames(summary, file_name)
    is_syntax = isinstance(error, SyntaxError) and error.filename == file_name
    line = error.lineno if is_syntax else last_line(error, file_name)
    return {
        'type': type(error).__name__,
        'message': (str(error.msg) if is_syntax else str(summary))[:MAX_TEXT],
        'traceback': _shorten(''.join(summary.format())),
        'line': line,
        'lineText': linecache.getline(file_name, line or 0).rstrip('\n')[:MAX_TEXT],
    }


def last_line(error: BaseException, file_name: str) -> int | None:
    line = None
    for frame, frame_line in walk_tb(error.__traceback__):
        if frame.f_code.co_filename == file_name:
            line = frame_line
    return line


def _keep_own_frames(summary: TracebackException, file_name: str) -> None:
    waiting = [summary]
    while waiting:
        link = waiting.pop()
        link.stack = StackSummary(frame for frame in link.stack if frame.filename == file_name)
        waiting += filter(None, [link.__cause__, link.__context__, *(link.exceptions or [])])


def _shorten(text: str) -> str:
    """Python folds one repeated frame, but not two functions that call each other."""
    if len(text) <= MAX_TEXT:
        return text
    return f'{text[: MAX_TEXT // 2]}\n  ...\n{text[-MAX_TEXT // 2 :]}'
