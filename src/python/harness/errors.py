"""Turns an exception into the ending that the student is shown."""

import re
from importlib import import_module
from traceback import StackSummary, TracebackException, walk_tb

from . import program
from .host import Message

MAX_TEXT = 20_000
BEGINNERS_MODULES = 'collections csv datetime getpass json math os random string sys time'.split()


def describe_error(error: BaseException, is_for_a_reader: bool) -> Message:
    """A traceback takes longer than a game, so it is written only for someone to read."""
    summary = _summarise(error) if is_for_a_reader else None
    is_syntax = isinstance(error, SyntaxError) and error.filename in program.current.sources
    place = {'file': error.filename, 'line': error.lineno or 1} if is_syntax else last_place(error)
    text = program.current.text_at(place) if place else ''
    message = str(error.msg) if is_syntax else str(summary or error) + _suggestion(error)
    return {
        'type': type(error).__name__,
        'message': message[:MAX_TEXT],
        'traceback': _shorten(''.join(summary.format())) if summary else '',
        'place': place,
        'lineText': text[:MAX_TEXT],
    }


def _suggestion(error: BaseException) -> str:
    """Names a misspelt standard module, unless the program uses it as some other module."""
    if not isinstance(error, ModuleNotFoundError) or not (name := error.name):
        return ''
    # Not at the top, since every start of Python would pay for it.
    from difflib import get_close_matches

    code = '\n'.join(program.current.sources.values())
    for meant in get_close_matches(name.lower(), BEGINNERS_MODULES, 1, 0.75):
        typed = re.escape(name)
        used = re.findall(rf'(?:\b{typed}\.|\bfrom {typed} import )(\w+)', code)
        is_meant_unknown = f'{meant}.' in code and not re.search(rf'import .*\b{meant}\b', code)
        if is_meant_unknown or all(hasattr(import_module(meant), each) for each in used):
            return f". Did you mean: '{meant}'?"
    return ''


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
