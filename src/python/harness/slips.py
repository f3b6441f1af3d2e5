"""Reads the program's code for what an error's own words leave out."""

import ast
import tokenize
from collections.abc import Iterable, Iterator
from contextlib import suppress
from difflib import SequenceMatcher
from importlib import import_module
from io import StringIO

BEGINNERS_MODULES = 'collections csv datetime getpass json math os random string sys time'.split()
# How alike two names must be: with the code to back it, and without.
ALIKE, NEARLY_EQUAL = 0.75, 0.9
DEPTH_CHANGE = {'(': 1, '[': 1, '{': 1, ')': -1, ']': -1, '}': -1}


def _outer_tokens(line: str) -> Iterator[str]:
    """Those outside any bracket, as far as the line can be read."""
    depth = 0
    with suppress(tokenize.TokenError, SyntaxError):
        for token in tokenize.generate_tokens(StringIO(line.strip()).readline):
            if token.type == tokenize.OP:
                depth += DEPTH_CHANGE.get(token.string, 0)
            if not depth and token.string.strip() and token.type != tokenize.COMMENT:
                yield token.string


def slip_in(error: BaseException, line: str) -> str | None:
    """One of the names that `Slip` lists in protocol.ts."""
    tokens = list(_outer_tokens(line))
    match error, tokens:
        case NameError() | TypeError(), ['except', *rest] if ':' in rest:
            *_, before, name = ['', '', *rest[: rest.index(':')]]
            # A capital would make it a second class, which Python 3.14 allows.
            is_named = getattr(error, 'name', name) == name and name.islower()
            return 'old-except' if before == ',' and is_named else None
        case SyntaxError(), ['else', 'if', *_] | ['elseif', *_, ':']:
            return 'else-if'
        case SyntaxError(), ['else', after, *rest] if after != ':' and ':' in rest:
            return 'else-with-test'
        case SyntaxError(msg="expected ':'"), _ if ':' not in tokens:
            return 'no-colon'
        case SyntaxError(msg='invalid syntax'), ['else', ':']:
            return 'stray-else'
        case SyntaxError(), ['if' | 'elif' | 'while', *rest]:
            test = rest[: rest.index(':')] if ':' in rest else rest
            is_doubled = {'<', '>'} & set(test)
            return 'stores-in-test' if '=' in test and not is_doubled else None
    return None


def _nodes(sources: Iterable[str]) -> Iterator[ast.AST]:
    for source in sources:
        with suppress(SyntaxError):
            yield from ast.walk(ast.parse(source.removeprefix('\ufeff')))


def module_meant(name: str, sources: Iterable[str]) -> str | None:
    """The standard module that `name` misspells. None if it may be a package that is not here."""
    nodes = list(_nodes(sources))
    aliases = [node for node in nodes if isinstance(node, ast.alias)]
    imported = {alias.asname or alias.name for alias in aliases}

    def taken_from(owners: set[str]) -> list[str]:
        taken = []
        for node in nodes:
            match node:
                case ast.Attribute(ast.Name(owner), member) if owner in owners:
                    taken.append(member)
                case ast.ImportFrom(owner, members) if owner in owners:
                    taken += [member.name for member in members]
        return taken

    used = taken_from({name, *(each.asname or name for each in aliases if each.name == name)})
    for meant in BEGINNERS_MODULES:
        likeness = SequenceMatcher(None, name.lower(), meant).ratio()
        if likeness < ALIKE:
            continue
        members = used or ([] if meant in imported else taken_from({meant}))
        fits = all(hasattr(import_module(meant), member) for member in members)
        # Many packages add letters to a standard name, as ujson does, and offer the same calls.
        is_longer = meant in name.lower() and meant != name.lower()
        if members and not used:
            is_misspelt = fits
        else:
            is_misspelt = fits and not is_longer and (bool(used) or likeness >= NEARLY_EQUAL)
        if is_misspelt:
            return meant
    return None
