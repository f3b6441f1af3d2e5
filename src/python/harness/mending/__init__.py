"""Lists small edits to a student's code, for src/advice to try. It never runs that code."""

import ast
import json
import warnings
from collections.abc import Iterator, Mapping
from itertools import chain

from ..host import Message
from .additions import additions
from .answers import answer_edits
from .expressions import expression_edits
from .facts import Facts
from .lists import list_edits
from .messages import message_edits, words_by_line
from .moves import moves
from .names import name_edits
from .source import Edit, Source
from .statements import statement_edits
from .syntax import syntax_edits

MAKERS = (name_edits, expression_edits, statement_edits, moves, additions)
MAKERS += (list_edits, answer_edits, message_edits)


def _keeps_words(edit: Edit, words: Mapping[int, list[str]]) -> bool:
    """Only a line that shows a variable, such as a secret, may lose its words."""
    if edit.kind in ('shows', 'needless-quotes', 'no-words'):
        return True
    said = (each for line in range(edit.start, edit.end) for each in words.get(line, ()))
    return all(any(each in line for line in edit.added) for each in said)


def _edits_of(text: str, clues: Message) -> Iterator[Edit]:
    try:
        with warnings.catch_warnings(action='ignore'):
            tree = ast.parse(text)
    except SyntaxError as error:
        return syntax_edits(text.split('\n'), error)
    source = Source(text, tree, clues['functions'])
    facts, words = Facts(source, clues), words_by_line(source)
    edits = chain.from_iterable(make(source, facts) for make in MAKERS)
    return (edit for edit in edits if _keeps_words(edit, words))


def propose(sources: Mapping[str, str], clues: Message) -> str:
    """As JSON, the likeliest edits first, and each outcome once."""
    found: dict[object, Message] = {}
    for file, text in sources.items():
        for edit in sorted(_edits_of(text, clues), key=lambda edit: edit.cost):
            found.setdefault(
                (file, edit.start, edit.end, *edit.added), {'file': file, **vars(edit)}
            )
    return json.dumps(list(found.values()))
