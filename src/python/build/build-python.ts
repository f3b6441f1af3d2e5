// Starts Python once, here, and keeps its memory, so that it never has to start again.
import { readFileSync } from 'node:fs';
import { loadPyodide } from 'pyodide';
import { ATTACHED, boot, SPIN } from '../interpreter/boot.ts';
import { copyMemory, type Emscripten, type FileSystem } from '../interpreter/emscripten.ts';
import { Machine } from '../interpreter/machine.ts';
import { HARNESS, PYODIDE_FOLDER, stockFile, type Built } from './build-stock.ts';
import { writeSnapshot } from '../interpreter/snapshot.ts';
import { slimScript } from './slim-script.ts';
import {
  codeInUse,
  exportsOf,
  indexOf,
  rewrite,
  startingWith,
  type Exports,
} from './wasm-sections.ts';

const CONSTRUCTORS = '__wasm_call_ctors';
const MAIN_LOOP = '_PyEval_EvalFrameDefault';

/** `if (!first) { while (--third); return 0; }`, in a function of three arguments. */
const SPINNING = [
  ...[0x20, 0, 0x45, 0x04, 0x40],
  ...[0x03, 0x40, 0x20, 2, 0x41, 1, 0x6b, 0x22, 2, 0x0d, 0, 0x0b],
  ...[0x41, 0, 0x0f, 0x0b],
];

interface Library extends Record<'start' | 'core' | 'rest', Uint8Array> {
  /** The parts of memory that `rest` carries. */
  readonly tables: readonly [start: number, end: number][];
}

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
  const spans = pyodide.runPython(source('write_rest.py')) as string;
  const tables = JSON.parse(spans) as Library['tables'];
  const read = (name: string): Uint8Array =>
    (pyodide.FS as FileSystem).readFile(`/tmp/${name}.zip`);
  return { start: read('start'), core: read('core'), rest: read('rest'), tables };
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

export async function buildPython(): Promise<Built> {
  const library = await splitLibrary();
  const stock = stockFile('pyodide.asm.wasm');
  const imports = WebAssembly.Module.imports(await WebAssembly.compile(stock as BufferSource))
    .filter(({ kind }) => kind === 'function')
    .map(({ name }) => name);
  const { script, exports: used } = slimScript(stockFile('pyodide.asm.mjs').toString(), imports);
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
  for (const span of library.tables) new Uint8Array(python.memory.buffer).fill(0, ...span);
  // With no main, and no constructor but the stack's, nothing is started a second time.
  const exports = exportsWith({ [CONSTRUCTORS]: 'emscripten_stack_init', [SPIN]: MAIN_LOOP });
  const mainLoop = indexOf(exports.get(SPIN) as Uint8Array) - imports.length;
  const code = codeInUse(stock, exports, imports.length).map((body, index) =>
    index === mainLoop ? startingWith(SPINNING, body) : body,
  );
  return {
    'python.wasm': rewrite(stock, {
      exports,
      code,
      isWithoutData: true,
      attached: attach(library.core),
    }),
    'memory.bin': writeSnapshot(copyMemory(python)),
    'rest.zip': library.rest,
  };
}
