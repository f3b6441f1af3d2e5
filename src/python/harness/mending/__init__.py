"""Lists small edits to a student's code, for src/mending to try. It never runs that code."""

import ast
import json
import warnings
from collections.abc import Iterator, Mapping
from itertools import chain

from ..host import Message
from .additions import additions
from .expressions import expression_edits
from .facts import Facts
from .moves import moves
from .names import name_edits
from .source import Edit, Source
from .statements import statement_edits
from .syntax import syntax_edits


def _edits_of(text: str, clues: Message) -> Iterator[Edit]:
    try:
        with warnings.catch_warnings(action='ignore'):
            tree = ast.parse(text)
    except SyntaxError as error:
        return syntax_edits(text.split('\n'), error)
    source = Source(text, tree)
    facts = Facts(source, clues)
    makers = (name_edits, expression_edits, statement_edits, moves, additions)
    return chain.from_iterable(make(source, facts) for make in makers)


def propose(sources: Mapping[str, str], clues: Message) -> str:
    """As JSON, the likeliest edits first, and each outcome once."""
    found: dict[object, Message] = {}
    for file, text in sources.items():
        for edit in sorted(_edits_of(text, clues), key=lambda edit: edit.cost):
            found.setdefault(
                (file, edit.start, edit.end, *edit.added), {'file': file, **vars(edit)}
            )
    return json.dumps(list(found.values()))
