import { loadPyodide } from 'pyodide';
import { expect, test } from 'vitest';
import { python, request } from '../python/shared-python.ts';

// A __main__ module and antigravity do their work as they are imported. Pyodide's own modules are
// its bridge to JavaScript, which is never started.
const LIST_IMPORTABLE = `
import importlib, sys, zipfile
paths = zipfile.ZipFile(next(path for path in sys.path if path.endswith('.zip'))).namelist()
names = [path[:-3].removesuffix('/__init__').replace('/', '.') for path in paths if path.endswith('.py')]
importable = []
for name in [*names, *sys.builtin_module_names]:
    if not name.endswith(('__main__', 'antigravity')) and 'pyodide' not in name:
        try:
            importlib.import_module(name)
            importable.append(name)
        except Exception:
            pass
' '.join(importable)`;

test('every standard module that stock Pyodide imports can be imported', async () => {
  const stock = await loadPyodide({ stdout() {} });
  const names: string[] = stock.runPython(LIST_IMPORTABLE).split(' ');
  expect(names.length).toBeGreaterThan(400);

  const calls = names.map((name) => ({ code: `import_module('${name}')` }));
  const [result] = await python.run([request('from importlib import import_module', { calls })]);
  const failures = result!.calls.flatMap(({ ending }, index) =>
    ending.kind === 'finished' ? [] : [[names[index], ending]],
  );
  expect(failures).toEqual([]);
});
