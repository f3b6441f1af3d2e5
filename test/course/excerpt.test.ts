import { expect, test } from 'vitest';
import { pythonExcerpt, typeScriptExcerpt } from '../../src/course/excerpt.ts';

const PYTHON = `def one():
    # First
    a = 1

    return a


def one_more():
    """Left out."""
    pass
`;

test('a Python function is found by its whole name', () => {
  expect(pythonExcerpt(PYTHON, 'one')).toBe('def one():\n    # First\n    a = 1\n\n    return a');
  expect(pythonExcerpt(PYTHON, 'one_more')).toBe('def one_more():\n    pass');
  expect(pythonExcerpt(PYTHON, 'on')).toBeNull();
});

test('a paragraph is found by its comment, and moved to the margin', () => {
  expect(pythonExcerpt(PYTHON, '# First')).toBe('# First\na = 1');
});

test('a TypeScript function runs to its closing brace', () => {
  const source = 'export function one(\n  a: A,\n): B {\n  if (a) {\n  }\n}\n\nconst b = 2;\n';
  expect(typeScriptExcerpt(source, 'one')).toBe(
    'function one(\n  a: A,\n): B {\n  if (a) {\n  }\n}',
  );
  expect(typeScriptExcerpt(source, 'b')).toBeNull();
});

test('a function is read whole, whatever its strings and docstring hold', () => {
  const body = '    print("""\ndef other():\n""")';
  const source = `def art():\n    """Two\n    lines."""\n${body}\n\n\nart()\n`;
  expect(pythonExcerpt(source, 'art')).toBe(`def art():\n${body}`);
  expect(pythonExcerpt(source, 'other')).toBeNull();
});
