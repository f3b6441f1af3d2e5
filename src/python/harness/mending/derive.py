"""Makes more calls like a teacher's. Whatever holds in all of her calls holds in these too."""

import ast
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, permutations, product
from operator import contains, eq, ge, le
from random import Random
from typing import Any

MOST_CALLS = 100
ATTEMPTS = 600
LONGEST_LIST = 8
LONGEST_RECORD = 4
SMALL = 3

# The values that one argument, item or field has in the teacher's calls.
type Column = Sequence[Any]


@dataclass(frozen=True)
class Code:
    """An argument that is not a literal, and so can only be copied."""

    text: str

    def __repr__(self) -> str:
        return self.text


def _value_of(node: ast.expr) -> object:
    try:
        return ast.literal_eval(node)
    except (ValueError, TypeError):
        return Code(ast.unparse(node))


def _is_row(value: object) -> bool:
    return isinstance(value, list | tuple)


def _are_records(rows: Column, is_nested: bool) -> bool:
    """Whether each place has a meaning of its own, as in `('Ada', 36)`."""
    if not rows or not all(_is_row(row) and len(row) == len(rows[0]) for row in rows):
        return False
    is_mixed = any(len(set(map(type, row))) > 1 for row in rows)
    is_settled = is_nested or len(set(map(repr, rows))) > 2
    return is_mixed or (is_settled and len(rows[0]) <= LONGEST_RECORD)


def _views(rows: Column) -> list[Callable[[Any], Any]]:
    """Ways to look at the items of these lists: whole, and by each field of a record."""
    items = [item for row in rows for item in row]
    fields = range(len(items[0]) if _are_records(items, True) else 0)
    return [lambda item: item, *(lambda item, field=field: item[field] for field in fields)]


def _is_ordered(items: Column, order: Callable[[Any, Any], bool]) -> bool:
    try:
        return all(order(*pair) for pair in pairwise(items))
    except TypeError:
        return False


class Dice(Random):
    # Small numbers meet each other, and positions and lengths, where large ones seldom do.
    is_small = False


def _draw_number(column: Column, random: Dice) -> int:
    low, high = min(column), max(column)
    near = random.choice(column) + random.choice([-1, 0, 0, 1])
    number = random.choice([near, random.randint(low, high)])
    if random.is_small:
        number = min(max(low, -SMALL) + random.randint(0, 2 * SMALL), high)
    return max(number, min(low, 1)) if low >= 0 else number


def _draw_list(rows: Column, random: Dice) -> list[Any]:
    items = [item for row in rows for item in row]
    lengths = [len(row) for row in rows]
    length = random.randint(min(*lengths, 1), min(max(lengths) + 1, LONGEST_LIST)) if items else 0
    drawn = [_draw(items, random, True) for _ in range(length)]
    # Repeats are where many slips show, and chance alone gives few.
    drawn = [random.choice([item, item, item, random.choice(drawn)]) for item in drawn]
    for view in _views(rows):
        seen = [[view(item) for item in row] for row in rows]
        if all(len(set(map(repr, row))) == len(row) for row in seen):
            drawn = list({repr(view(item)): item for item in drawn}.values())
        orders = [order for order in (le, ge) if all(_is_ordered(row, order) for row in seen)]
        if len(orders) == 1 and len({type(item) for row in seen for item in row}) == 1:
            drawn.sort(key=view, reverse=orders == [ge])
    return drawn


def _draw(column: Column, random: Dice, is_nested: bool = False) -> object:
    model = random.choice(column)
    if type(model) is int:
        return _draw_number([value for value in column if type(value) is int], random)
    if not _is_row(model):
        return model
    rows = list(filter(_is_row, column))
    if _are_records(rows, is_nested):
        return type(model)(_draw(field, random, True) for field in zip(*rows, strict=True))
    return type(model)(_draw_list(rows, random))


def _choices(ones: Column, rows: Column, row: Column) -> Iterator[tuple[Column, bool]]:
    """What an argument may be, beside this list, and whether it always is such a value."""
    pairs = list(zip(ones, rows, strict=True))
    if all(type(one) is int and 0 <= one <= len(other) for one, other in pairs):
        yield range(min(*ones, 1), len(row) + 1), True
        return
    for view in _views(rows):
        is_member = [one in map(view, other) for one, other in pairs]
        if any(is_member):
            yield [view(item) for item in row], all(is_member)


def _relations(arguments: Column) -> set[object]:
    """Which numbers are in order, which lengths are equal, and whose letters are in a list."""
    found: set[object] = set()
    for (first, one), (second, other) in permutations(enumerate(arguments), 2):
        if type(one) is type(other) is int and one <= other:
            found.add((first, le, second))
        if all(isinstance(each, str | list | tuple) for each in (one, other)):
            found |= {(first, eq, second)} if len(one) == len(other) else set()
        if isinstance(one, str) and _is_row(other):
            if all(letter in other for letter in one if letter.isalnum()):
                found.add((first, contains, second))
    return found


def _draw_arguments(columns: Sequence[Column], random: Dice) -> list[object] | None:
    drawn: list[Any] = [_draw(column, random) for column in columns]
    for place, other in product(range(len(columns)), repeat=2):
        if all(map(_is_row, columns[other])) and not _is_row(drawn[place]):
            for choices, is_always in _choices(columns[place], columns[other], drawn[other]):
                if is_always and not choices:
                    return None
                if choices and (is_always or random.random() < 0.4):
                    drawn[place] = random.choice(choices)
    return drawn


def _shape_of(arguments: Column) -> str:
    """What a function's branches most often turn on: sizes, repeats, signs and ranks."""
    rows = list(filter(_is_row, arguments))
    shape: list[object] = [(min(len(row), 3), len(set(map(repr, row))) < len(row)) for row in rows]
    for value, row in product(arguments, rows):
        if type(value) is int:
            numbers = [item for item in row if type(item) is int]
            shape += [value > 0, value >= len(row), value in row]
            shape += [all(value > item for item in numbers), all(value < item for item in numbers)]
        elif not _is_row(value):
            shape.append(min(repr(row).count(repr(value)), 2))
    return repr(shape)


def _calls_like(name: str, labels: Sequence[str], given: Sequence[Column]) -> list[str]:
    """One call of each shape, then a second of each, and so on."""
    random = Dice(0)
    columns = list(zip(*given, strict=True))
    always = set.intersection(*map(_relations, given))
    shapes: Counter[str] = Counter()
    ranks: dict[str, int] = {}
    for attempt in range(ATTEMPTS):
        random.is_small = random.random() < 0.35
        drawn = _draw_arguments(columns, random)
        if drawn is not None and always <= _relations(drawn):
            written = (f'{label}{value!r}' for label, value in zip(labels, drawn, strict=True))
            if (code := f'{name}({", ".join(written)})') not in ranks:
                shapes[shape := _shape_of(drawn)] += 1
                # Half are taken as they come, so that long lists keep their share.
                ranks[code] = 0 if attempt < MOST_CALLS / 2 else shapes[shape]
    return sorted(ranks, key=ranks.__getitem__)


def derive(codes: Sequence[str]) -> list[str]:
    """New calls for each function that `codes` call, the shortest first."""
    given: dict[tuple[str, tuple[str, ...]], list[Column]] = defaultdict(list)
    nodes = [ast.parse(code.strip(), mode='eval').body for code in codes]
    for node in nodes:
        if isinstance(node, ast.Call) and all(keyword.arg for keyword in node.keywords):
            labels = [''] * len(node.args) + [f'{keyword.arg}=' for keyword in node.keywords]
            values = [*node.args, *(keyword.value for keyword in node.keywords)]
            given[ast.unparse(node.func), tuple(labels)].append(list(map(_value_of, values)))
    known = set(map(ast.unparse, nodes))
    found: dict[str, set[str]] = defaultdict(set)
    for (name, labels), arguments in given.items():
        for code in _calls_like(name, labels, arguments):
            if len(found[name]) == MOST_CALLS:
                break
            found[name] |= {code} - known
    return sorted(set().union(*found.values()), key=lambda code: (len(code), code))
