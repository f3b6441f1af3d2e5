"""Edits that make a statement a different kind of statement, or take it away."""

import ast
from collections.abc import Iterator

from .facts import Facts, callee, name_of
from .literals import Change
from .source import FUNCTIONS, Edit, Source, reindented

IN_PLACE = {'append', 'add', 'extend', 'insert', 'remove', 'sort', 'reverse', 'shuffle', 'print'}


def _has_result(facts: Facts, function: str) -> bool:
    if function not in facts.functions:
        return function not in IN_PLACE
    body = ast.walk(facts.functions[function])
    return any(isinstance(node, ast.Return) and node.value for node in body)


def _dropped_result_changes(source: Source, facts: Facts, value: ast.expr) -> Iterator[Change]:
    text = source.text(value)
    match value:
        case ast.Compare(ops=[ast.Eq()]):
            yield text.replace('==', '=', 1), 'compares', 0.4, source.text(value.left)
        case ast.BinOp(left=left) if name_of(left):
            yield f'{name_of(left)} = {text}', 'dropped', 0.4, text
        case ast.Call(args=[_, *_]) if callee(value) == 'print':
            shown = ', '.join(map(source.text, value.args))
            is_message = any(type(getattr(inner, 'value', 0)) is str for inner in ast.walk(value))
            function = source.scope_of(value)
            is_answer = _has_result(facts, getattr(function, 'name', 'print')) or not is_message
            yield f'return {shown}', 'prints', 1.2 if is_answer else 3.4
        case ast.Constant():
            pass
        case _ if _has_result(facts, callee(value)):
            inside = {name_of(inner) for inner in ast.walk(value)}
            for name in facts.variables_at(value):
                yield f'{name} = {text}', 'dropped', 1.2 if name in inside else 2.8, text
            # What a library's method gives back, such as a plot's bars, is no message.
            is_method = isinstance(getattr(value, 'func', None), ast.Attribute)
            if not is_method or callee(value) in facts.functions or facts.kind_of(value):
                yield f'print({text})', 'not-shown', 1.1, text
            yield f'return {text}', 'not-returned', 1.3, text


def _assignment_changes(
    source: Source, facts: Facts, node: ast.Assign | ast.AugAssign
) -> Iterator[Change]:
    is_plain = isinstance(node, ast.Assign)
    target, value = (
        source.text(node.targets[0] if is_plain else node.target),
        source.text(node.value),
    )
    sign = source.text(node).removeprefix(target).split('=')[0].strip() + '='
    if is_plain and isinstance(node.value, ast.UnaryOp):
        yield f'{target} {value[0]}= {value[1:].strip()}', 'store', 0.4, f'={value[0]}', target
    if is_plain and isinstance(item := node.targets[0], ast.Subscript):
        text, place = source.text(item.value), source.text(item.slice)
        if facts.kinds.get(text) == 'str':
            yield (
                f'{text} = {text}[:{place}] + {value} + {text}[{place} + 1:]',
                'string-item',
                1,
                text,
            )
    if is_plain and facts.kinds.get(name_of(node.value)) == 'list':
        yield f'{target} = list({value})', 'same-list', 1.6, target, value
    if is_plain and not _has_result(facts, callee(node.value)):
        yield value, 'none-stored', 1.2, callee(node.value), target
    if not is_plain or (source.is_in_loop(node) and not callee(node.value) == 'input'):
        for other in ('+=', '-=', '='):
            if other != sign:
                yield f'{target} {other} {value}', 'store', 1.6, sign, target
        yield f'{target}.append({value})', 'store', 2.2, sign, target
    elif source.scope_of(node) is not source.tree:
        yield f'{target} += {value}', 'store', 2.6, sign, target


def _changes(source: Source, facts: Facts, node: ast.stmt) -> Iterator[Change]:
    text = source.text(node)
    match node:
        case ast.Expr():
            yield from _dropped_result_changes(source, facts, node.value)
        case ast.Assign() | ast.AugAssign():
            yield from _assignment_changes(source, facts, node)
        case ast.Return(value=value):
            for name in facts.stores[source.scope_of(node)]:
                if value is None:
                    yield f'return {name}', 'returned', 1.8
                elif not isinstance(value, ast.Tuple) and name != name_of(value):
                    yield f'{text}, {name}', 'returned', 2.4
                    yield f'return {name}, {source.text(value)}', 'returned', 2.5
            if value:
                yield f'print({source.text(value)})', 'not-shown', 2.6, source.text(value)
        case ast.FunctionDef():
            given = [parameter.arg for parameter in node.args.args]
            used = {inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name)}
            head, _, body = text.partition('(')
            if 'self' in used and 'self' not in given:
                yield (
                    f'{head}(self{", " * bool(given)}{body}',
                    'no-parameter',
                    0.5,
                    node.name,
                    'self',
                )
            for name in sorted(used & facts.unknown):
                rest = body.replace(')', f'{", " * bool(given)}{name})', 1)
                yield f'{head}({rest}', 'no-parameter', 1.2, node.name, name
        case ast.If() | ast.While():
            word = text[: text.index('f') + 1] if isinstance(node, ast.If) else 'while'
            for other in {'if': ('elif', 'while'), 'elif': ('if',), 'while': ('if',)}[word]:
                yield other + text.removeprefix(word), 'keyword', 2.3, word
            if word != 'while' and not node.orelse:
                rest = text.partition(source.text(node.test))[2].lstrip(') ')
                yield f'else{rest}', 'keyword', 2.6, word
    if isinstance(node, ast.Break | ast.Continue | ast.Pass | ast.Return):
        word = text.split()[0]
        for other in ('continue', 'break', 'return'):
            if other != word and (other == 'return' or source.is_in_loop(node)):
                yield other, 'jump', 1.3 if text == word else 2.9, word


def _removals(source: Source, facts: Facts) -> Iterator[Edit]:
    for _, block in source.blocks:
        for node in block:
            if isinstance(node, (*FUNCTIONS, ast.ClassDef, ast.Import, ast.Pass)):
                continue
            span = (node.lineno, node.lineno, node.end_lineno + 1)
            filler = [source.margin_of(node) + 'pass'] if len(block) == 1 else []
            body = getattr(node, 'body', None)
            # Often left over from testing.
            call = getattr(node, 'value', None)
            shows_variable = callee(call) == 'print' and any(
                name_of(inner) for shown in call.args for inner in ast.walk(shown)
            )
            kind, cost = ('shows', 1.7) if shows_variable else ('needless', 3.3 if body else 2.6)
            yield Edit(kind, [], cost, *span, filler)
            scope = source.scope_of(node)
            if shows_variable and set(map(name_of, call.args)) <= facts.results_of(scope):
                yield Edit('echo', [scope.name], 0.6, *span, filler)
            if body and source.starts_line(body[0]) and not getattr(node, 'orelse', None):
                freed = reindented(source.lines_of(body[0], body[-1]), source.margin_of(node))
                yield Edit('needless-header', [], 2.9, *span, freed)


def statement_edits(source: Source, facts: Facts) -> Iterator[Edit]:
    for node in source.editable:
        if isinstance(node, ast.stmt):
            yield from (source.replace(node, *change) for change in _changes(source, facts, node))
    yield from _removals(source, facts)
