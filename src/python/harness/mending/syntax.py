"""Edits to the text of a file that Python cannot parse, at and just above the line it rejects."""

import keyword
import re
from collections.abc import Iterator, Sequence

from .literals import Change
from .names import spelt_like
from .source import Edit, margin, reindented

# What is typed, and what Python wants in its place.
SPELLINGS = [
    (r'\b(else\s*if|elsif)\b', 'elif'),
    (r'\belif(?=\s*:)', 'else'),
    (r'(?<![=!<>+*/-])=(?![=<>!])|===', '=='),
    (r'=>', '>='),
    (r'=<', '<='),
    (r'=!|<>|\bnot\s*==?', '!='),
    (r'&&', 'and'),
    (r'\|\|', 'or'),
    (r'!(?!=)', 'not '),
    (r'\bis not in\b|\bin not\b', 'not in'),
    (r'\bis in\b', 'in'),
    (r'\+\+', ' += 1'),
    (r'--', ' -= 1'),
    (r'- =', '-='),
    (r'\+ =', '+='),
    (r';', ':'),
    (r'(?<=Error),(?=\s*\w+\s*:)', ' as'),
]
STRAIGHT = str.maketrans('‘’“”„–\xa0', '\'\'"""- ')
TOKEN = re.compile(r'\w+|\S')


def _line_changes(line: str) -> Iterator[Change]:
    code = re.sub(r"""\s*#[^'"]*$""", '', line).rstrip()
    if word := re.match(r'\s*(if|elif|else|for|while|def|class|try|except|with)\b(?!.*:$)', code):
        yield f'{code}:{line[len(code) :]}', 'no-colon', 0.2, word[1]
    if test := re.match(r'(\s*)else\b(?!\s*if\b)\s*(\S.*):$', code):
        yield f'{test[1]}else:', 'else-test', 0.3
        yield f'{test[1]}elif {test[2]}:', 'else-test', 0.4
    if shown := re.match(r'(\s*print)\s+([^(].*)', code):
        yield f'{shown[1]}({shown[2]})', 'round-brackets', 0.3, 'print'
    if header := re.match(r'(\s*def\s+(\w+))\s*:', code):
        yield f'{header[1]}():', 'round-brackets', 0.3, header[2]
    yield line.translate(STRAIGHT), 'character', 0.2
    yield re.sub(r"'(.*\w'\w.*)'", r'"\1"', line), 'apostrophe', 0.4
    for pattern, meant in SPELLINGS:
        for match in re.finditer(pattern, code):
            text = line[: match.start()] + meant + line[match.end() :]
            yield text, 'not-python', 0.5, match[0], meant.strip()
    has_odd_quote = [quote for quote in '\'"' if code.count(quote) % 2]
    unclosed = [
        pair[code.count(pair[0]) > code.count(pair[1])]
        for pair in ('()', '[]', '{}')
        if code.count(pair[0]) != code.count(pair[1])
    ]
    # From the end of the line, where most marks are forgotten.
    for rank, token in enumerate(reversed(list(TOKEN.finditer(code)))):
        before, word, after, later = (
            line[: token.start()],
            token[0],
            line[token.end() :],
            rank / 100,
        )
        for mark in (*has_odd_quote, *unclosed):
            yield before + word + mark + after, 'no-mark', 0.6 + later, mark
            yield before + mark + word + after, 'no-mark', 0.7 + later, mark
            if word in '()[]{}\'"':
                yield before + mark + after, 'not-python', 0.9 + later, word, mark
        # Outside brackets, a comma would make a tuple of two things that were meant to be joined.
        is_listed = sum(map((before + word).count, '([{')) > sum(map((before + word).count, ')]}'))
        marks = (',', ' +', ' in') if is_listed or '=' not in before else (' +', ',', ' in')
        for mark in marks if after[:1] in (' ', '"', "'") or word in '\'"' else ():
            yield before + word + mark + after, 'no-mark', 1.2 + later, mark.strip()
        yield before + after, 'extra', (2 if word.isalnum() else 0.95) + later, word
        for meant in spelt_like(word, keyword.kwlist) if word not in keyword.kwlist else ():
            yield before + meant + after, 'spelling', 0.8, word, meant


def _end_of_block(lines: Sequence[str], number: int, takes_equals: bool) -> int:
    """The first line below this one that starts further left, or as far left."""
    width = len(margin(lines[number - 1]))
    for end, line in enumerate(lines[number:], number + 1):
        if line.strip()[:1] not in ('', '#') and len(margin(line)) < width + (not takes_equals):
            return end
    return len(lines) + 1


def _indent_edits(lines: Sequence[str], number: int, cost: float) -> Iterator[Edit]:
    margins = {margin(line) for line in lines[: number + 1] if line.strip()}
    margins |= {margin(lines[number - 1]) + '    ', *(each + '    ' for each in margins)}
    ends = (number + 1, _end_of_block(lines, number, False), _end_of_block(lines, number, True))
    for rank, end in enumerate(dict.fromkeys(ends)):
        for new in sorted(margins - {margin(lines[number - 1])}):
            distance = abs(len(new) - len(margin(lines[number - 1]))) / 40
            added = reindented(lines[number - 1 : end - 1], new)
            yield Edit('indent', [], cost + rank / 10 + distance, number, number, end, added)


def syntax_edits(lines: Sequence[str], error: SyntaxError) -> Iterator[Edit]:
    rejected = min(error.lineno or 1, len(lines))
    above = [n for n in range(rejected - 1, 0, -1) if lines[n - 1].strip()[:1] not in ('', '#')]
    for distance, number in enumerate([rejected, *above[:3]]):
        line, further = lines[number - 1], min(distance, 1) + distance / 10
        yield from _indent_edits(lines, number, further + (0.4 if 'indent' in error.msg else 1))
        for text, kind, cost, *names in _line_changes(line) if distance < 2 else ():
            if text != line:
                yield Edit(kind, names, cost + further, number, number, number + 1, [text])
