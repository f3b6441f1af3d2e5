// Starts Python once, here, and writes its memory into the WebAssembly, which is then ready to run.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadPyodide } from 'pyodide';
import { ATTACHED, boot } from '../interpreter/boot.ts';
import type { Emscripten, FileSystem } from '../interpreter/emscripten.ts';
import { Machine } from '../interpreter/machine.ts';
import { copyMemory } from '../interpreter/memory-image.ts';
import { REST_OF_LIBRARY, WASM } from '../messages.ts';
import { slimScript } from './slim-script.ts';
import { exportsOf, rewrite, type Exports } from './wasm-sections.ts';

export const PYODIDE_FOLDER = dirname(createRequire(import.meta.url).resolve('pyodide'));

const HARNESS = fileURLToPath(new URL('../harness', import.meta.url));
const CONSTRUCTORS = '__wasm_call_ctors';

type Library = Record<'start' | 'core', Uint8Array>;

const source = (name: string): string => readFileSync(new URL(name, import.meta.url), 'utf8');

async function splitLibrary(): Promise<Library> {
  const pyodide = await loadPyodide({
    // Left to itself, Pyodide finds its folder from a stack trace, which source maps rewrite.
    indexURL: PYODIDE_FOLDER,
    // The library's own lines need no columns, which are a fifth of its compiled size.
    env: { PYTHONHASHSEED: '0', PYTHONNODEBUGRANGES: '1', PYTHONDONTWRITEBYTECODE: '1' },
  });
  pyodide.mountNodeFS('/source/_harness', HARNESS);
  pyodide.runPython(source('split_library.py'));
  const read = (name: string): Uint8Array =>
    (pyodide.FS as FileSystem).readFile(`/tmp/${name}.zip`);
  return { start: read('start'), core: read('core') };
}

/** Takes every gap in the heap, wipes it and gives it back, so that it adds nothing to the download. */
function wipeFreeMemory(python: Emscripten): void {
  const end = python._sbrk(0);
  const taken: number[] = [];
  for (let size = 2 ** 16; size >= 16; size /= 2) {
    for (let address = 0; address + size < end; taken.push(address)) {
      address = python._malloc(size);
      new Uint8Array(python.memory.buffer, address, size).fill(0);
    }
  }
  for (const address of taken.reverse()) python._free(address);
}

/** Writes Python's two files into a new folder. */
export async function buildPython(folder: string): Promise<void> {
  const library = await splitLibrary();
  const stock = readFileSync(join(PYODIDE_FOLDER, 'pyodide.asm.wasm'));
  const { script, exports: used } = slimScript(
    readFileSync(join(PYODIDE_FOLDER, 'pyodide.asm.mjs'), 'utf8'),
    WebAssembly.Module.imports(await WebAssembly.compile(stock))
      .filter(({ kind }) => kind === 'function')
      .map(({ name }) => name),
  );
  const all = exportsOf(stock);
  const exportsWith = (aliases: Record<string, string>): Exports =>
    new Map(
      [...used.map((name) => [name, name] as const), ...Object.entries(aliases)].map(
        ([name, target]) => {
          const found = all.get(target);
          if (!found) throw new Error(`Pyodide no longer exports ${target}.`);
          return [name, found];
        },
      ),
    );
  const attach = (zip: Uint8Array): Record<string, Uint8Array> => ({
    [ATTACHED.script]: Buffer.from(script),
    [ATTACHED.library]: zip,
  });

  const unstarted = rewrite(stock, {
    exports: exportsWith({ [CONSTRUCTORS]: CONSTRUCTORS, main: '__main_argc_argv' }),
    attached: attach(library.start),
  });
  const python = await boot(await WebAssembly.compile(unstarted as BufferSource), new Machine());
  python.FS.writeFile('/tmp/core.zip', library.core);
  if (python._PyRun_SimpleString(python.stringToNewUTF8(source('start_harness.py'))) !== 0) {
    throw new Error(new TextDecoder().decode(python.FS.readFile('/tmp/errors')));
  }
  wipeFreeMemory(python);
  const started = rewrite(stock, {
    // With no main, and no constructor but the stack's, nothing is started a second time.
    exports: exportsWith({ [CONSTRUCTORS]: 'emscripten_stack_init' }),
    data: copyMemory(python),
    attached: attach(library.core),
  });

  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, WASM), started);
  copyFileSync(join(PYODIDE_FOLDER, 'python_stdlib.zip'), join(folder, REST_OF_LIBRARY));
}
