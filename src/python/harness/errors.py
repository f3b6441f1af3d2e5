"""Turns an exception into the ending that the student is shown."""

from importlib import import_module
from traceback import StackSummary, TracebackException, walk_tb
from types import ModuleType

from . import program
from .host import Message

MAX_TEXT = 20_000


def describe_error(error: BaseException, is_for_a_reader: bool) -> Message:
    """A traceback takes longer than a game, so it is written only for someone to read."""
    is_syntax = isinstance(error, SyntaxError) and error.filename in program.current.sources
    place = {'file': error.filename, 'line': error.lineno or 1} if is_syntax else last_place(error)
    text = program.current.text_at(place) if place else ''
    slip = _slips().slip_in(error, text) if is_syntax or 'except' in text else None
    if isinstance(error, NameError) and (slip or error.name in ('raw_input', 'xrange')):
        # It is Python 2, not a misspelling. Without the name, Python suggests no other.
        error.name = None
    summary = _summarise(error) if is_for_a_reader else None
    message = str(error.msg) if is_syntax else str(summary or error) + _suggestion(error)
    return {
        **({'slip': slip} if slip else {}),
        'type': type(error).__name__,
        'message': message[:MAX_TEXT],
        'traceback': _shorten(''.join(summary.format())) if summary else '',
        'place': place,
        'lineText': text[:MAX_TEXT],
    }


def _suggestion(error: BaseException) -> str:
    if not isinstance(error, ModuleNotFoundError) or not error.name:
        return ''
    meant = _slips().module_meant(error.name, program.current.sources.values())
    return f". Did you mean: '{meant}'?" if meant else ''


def _slips() -> ModuleType:
    """Not imported at the top, since every start of Python would pay for it."""
    return import_module('.slips', __package__)


def last_place(error: BaseException) -> Message | None:
    place = None
    for frame, line in walk_tb(error.__traceback__):
        if frame.f_code.co_filename in program.current.sources:
            place = {'file': frame.f_code.co_filename, 'line': line or 0}
    return place


def _summarise(error: BaseException) -> TracebackException:
    """With the student's frames only."""
    program.current.lend_lines()
    summary = TracebackException.from_exception(error, lookup_lines=False)
    own = program.current.sources
    waiting = [summary]
    while waiting:
        link = waiting.pop()
        link.stack = StackSummary(frame for frame in link.stack if frame.filename in own)
        waiting += filter(None, [link.__cause__, link.__context__, *(link.exceptions or [])])
    return summary


def _shorten(text: str) -> str:
    """Python folds one repeated frame, but not two functions that call each other."""
    if len(text) <= MAX_TEXT:
        return text
    return f'{text[: MAX_TEXT // 2]}\n  ...\n{text[-MAX_TEXT // 2 :]}'
