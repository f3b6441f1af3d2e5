import { expect, test } from 'vitest';
import { ruffProblems } from '../../scripts/lint-python.ts';

const UNTYPED = 'def double(number):\n    return number * 2\n';
const MISSPELT = 'print(secret_wrod)\n';
const UNPARSABLE = 'if True\n    pass\n';

test.each([
  ['src/python/harness/new.py', UNTYPED, 'ANN001'],
  ['src/content/lessons/12-new/solution.py', MISSPELT, 'F821'],
  ['test/python/tool.py', MISSPELT, 'F821'],
  ['test/checker/fixtures/game.py', UNPARSABLE, 'invalid-syntax'],
  ['test/checker/fixtures/unparsable/game.py', UNTYPED, 'This parses'],
])('%s is refused', (file, text, reason) => {
  expect(ruffProblems(file, text).join('\n')).toContain(reason);
});

test.each([
  ['src/content/lessons/12-new/solution.py', UNTYPED],
  ['test/checker/fixtures/game.py', MISSPELT],
  ['test/checker/fixtures/unparsable/game.py', UNPARSABLE],
])('%s is let through', (file, text) => {
  expect(ruffProblems(file, text)).toEqual([]);
});
