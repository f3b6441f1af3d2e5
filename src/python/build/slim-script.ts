// Pyodide's script can link any C library, and runs anywhere. Most of its start-up goes on that.
import { minifySync } from 'vite';
import { ATTACHED, OWN_IMPORTS } from '../interpreter/boot.ts';

/** What the `Emscripten` interface names, in the script's spelling. */
const OUR_VALUES = ['FS', 'ENV', 'stringToNewUTF8'];
const OUR_EXPORTS =
  `memory malloc free sbrk Py_Version emscripten_stack_get_base emscripten_stack_get_end
  PyImport_ImportModule PyObject_CallNoArgs PyObject_GetAttrString PyRun_SimpleString
  PyThreadState_Get PyUnstable_ThreadState_SetStackProtection`.split(/\s+/);

const PUBLISHING = /Module\["([\w$]+)"\]=\1;/g;
const IMPORT_TABLE = /(?<=var wasmImports=\{)[^}]+/;
const EXPORT_TABLE = /(?<=function assignWasmExports\(wasmExports\)\{)[^}]+/;
const EXPORT_VARIABLES = /var [\w$,]+;(?=function assignWasmExports)/;

/** Without these, the minifier could drop little of what is unused. */
const CUTS: readonly (readonly [RegExp, string])[] = [
  // In Node too it acts as in a worker, and so has no code that opens real files or starts programs.
  [/var ENVIRONMENT_IS_\w+=[^;]+;/g, ''],
  [/ENVIRONMENT_IS_WORKER/g, 'true'],
  [/ENVIRONMENT_IS_\w+/g, 'false'],
  // Only linked libraries need it, and no minifier may touch code that has it.
  [/\beval\(/g, 'abort('],
  // The loader's bridge to JavaScript.
  [/pyodide_js_init\(\);/, ''],
  // Its stack switching would call exports that are gone.
  [/(?<=var canConstructWasm=)true/, 'false'],
  // The linker's index of every function, which takes a tenth of the time to start.
  [/updateTableMap\(0,wasmTable\.length\)/, ''],
];

function cut(script: string, pattern: RegExp, replace: (...found: string[]) => string): string {
  if (script.search(pattern) < 0) throw new Error(`Pyodide's script no longer has ${pattern}.`);
  return script.replace(pattern, replace);
}

export interface SlimScript {
  readonly script: string;
  /** The WebAssembly's exports that it still uses. */
  readonly exports: readonly string[];
}

/** `imports` are the names that the WebAssembly asks for. */
export function slimScript(stock: string, imports: readonly string[]): SlimScript {
  let script = CUTS.reduce((text, [pattern, left]) => cut(text, pattern, () => left), stock);
  const read = new Set([...OUR_VALUES, ...(stock.match(/(?<=Module\.)[\w$]+/g) ?? [])]);
  script = cut(script, PUBLISHING, (statement, name) => (read.has(name) ? statement : ''));
  script = cut(script, IMPORT_TABLE, (table) => {
    const wanted = new Set(imports.filter((name) => !(name in OWN_IMPORTS)));
    return table
      .split(',')
      .filter((entry) => wanted.has(entry.replace(/:.*/, '')))
      .join();
  });

  const inUse = new Set(
    script
      .replace(EXPORT_VARIABLES, '')
      .replace(EXPORT_TABLE, '')
      .match(/[\w$]+/g),
  );
  const exports: string[] = [];
  script = cut(script, EXPORT_TABLE, (table) =>
    table
      .split(';')
      .filter((assignment) => {
        const name = /wasmExports\["(.+?)"/.exec(assignment)?.[1] ?? '';
        const variables = assignment.match(/[\w$]+(?==)/g) ?? [];
        const isUsed = OUR_EXPORTS.includes(name) || variables.some((each) => inUse.has(each));
        if (isUsed) exports.push(name);
        return isUsed;
      })
      .join(';'),
  );
  // Minifying drops all that is now unused. Without a name, a stack trace would quote the script.
  const { code } = minifySync(ATTACHED.script, script, { module: true });
  return { script: `${code}\n//# sourceURL=${ATTACHED.script}`, exports };
}
