import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadPyodide, version } from 'pyodide';
import type { FileSystem } from '../interpreter/emscripten.ts';
import { CORE_LIBRARY, REST_OF_LIBRARY } from '../messages.ts';

const CACHE = fileURLToPath(new URL('../../../.cache/python', import.meta.url));

/** The modules that these files import as they load. */
function importsOf(sources: readonly string[]): string[] {
  const lines = sources.join('\n').matchAll(/^(?:import|from) (\w[\w.]*)/gm);
  return [...new Set(Array.from(lines, ([, name = '']) => name))].sort();
}

/** Returns the folder with the two halves of the standard library, making them the first time. */
export async function buildLibrary(
  pyodideFolder: string,
  harness: readonly string[],
): Promise<string> {
  const source = readFileSync(new URL('compile_library.py', import.meta.url), 'utf8');
  const script = `${source}\nsplit_library(${JSON.stringify(importsOf(harness))})`;
  const hash = createHash('sha256').update(script).digest('hex').slice(0, 12);
  const folder = join(CACHE, `${version}-${hash}`);
  if (existsSync(folder)) return folder;

  const pyodide = await loadPyodide({
    // Left to itself, Pyodide finds its folder from a stack trace, which source maps rewrite.
    indexURL: pyodideFolder,
    // The library's own lines need no columns, which are a fifth of its compiled size.
    env: { PYTHONHASHSEED: '0', PYTHONNODEBUGRANGES: '1' },
  });
  pyodide.runPython(script);
  mkdirSync(CACHE, { recursive: true });
  const draft = mkdtempSync(join(CACHE, 'draft-'));
  for (const name of [CORE_LIBRARY, REST_OF_LIBRARY]) {
    writeFileSync(join(draft, name), (pyodide.FS as FileSystem).readFile(`/tmp/${name}`));
  }
  try {
    renameSync(draft, folder);
  } catch (error) {
    // Tests in other processes may have built it meanwhile.
    rmSync(draft, { recursive: true });
    if (!existsSync(folder)) throw error;
  }
  return folder;
}
