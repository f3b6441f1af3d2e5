import { insertNewlineAndIndent } from '@codemirror/commands';
import { EditorState } from '@codemirror/state';
import { expect, test } from 'vitest';
import { PYTHON_EDITING } from '../../src/components/workbench/editor/python-editing.ts';

/** Types the lines at the `|`, key by key and with no indentation, and returns the whole text. */
function typeInto(start, ...lines) {
  let state = EditorState.create({
    doc: start.replace('|', ''),
    selection: { anchor: start.indexOf('|') },
    extensions: PYTHON_EDITING,
  });
  const dispatch = (transaction) => (state = transaction.state);
  for (const key of lines.join('\n')) {
    if (key === '\n') insertNewlineAndIndent({ state, dispatch });
    else dispatch(state.update(state.replaceSelection(key), { userEvent: 'input.type' }));
  }
  return state.doc.toString();
}

test('refusals typed one after another line up', () => {
  const lines = ['if a:', 'print(1)', 'continue', 'if b:  # why', 'break', '', 'keep(a)'];
  expect(typeInto('while True:\n    # Refuse\n    |\n\n    # Check\n    show()', ...lines)).toBe(
    `while True:
    # Refuse
    if a:
        print(1)
        continue
    if b:  # why
        break

    keep(a)

    # Check
    show()`,
  );
});

test('else lines up with its if, after a line that left the block', () => {
  const lines = ['for x in y:', 'if x:', 'if z:', 'return 1', 'else:', 'continue', 'last()'];
  expect(typeInto('def f():\n    |', ...lines)).toBe(`def f():
    for x in y:
        if x:
            if z:
                return 1
            else:
                continue
            last()`);
});

test.each([
  ['pass', 'def f():\n    pass|', 'def f():\n    pass\n    x'],
  ['a name that starts like return', 'if a:\n    returned = 1|', 'if a:\n    returned = 1\n    x'],
  ['a comment that ends in a colon', 'if a:\n    # if so:|', 'if a:\n    # if so:\n    x'],
  ['an open bracket', 'def f():\n    return [|', 'def f():\n    return [\n        x'],
])('Enter does not end or start a block after %s', (_, start, expected) => {
  expect(typeInto(start, '', 'x')).toBe(expected);
});

test.each([
  'else:',
  'elif not a[1:]:',
  'elif a in ("x", "y"):  # why',
  'except ValueError as error:',
  'finally:',
  "if guess == '(':",
])('Enter starts a block after %s, however broken the code above it', (line) => {
  expect(typeInto(`x = = 1\n${line}|`, '', 'x')).toBe(`x = = 1\n${line}\n    x`);
});

test('a bracket in a string or a comment is not taken for an open one', () => {
  expect(typeInto('def f():\n    return ":("  # [|', '', 'x')).toMatch(/\nx$/);
});
