// Links CPython below Pyodide's loader, whose bridge to JavaScript and event loop nothing here uses.
import type { CreateEmscripten, Emscripten, Imports } from './emscripten.ts';
import type { Machine } from './machine.ts';
import { restoreSnapshot } from './snapshot.ts';

/** The custom sections in which the WebAssembly carries all else that it needs. */
export const ATTACHED = { script: 'script.mjs', library: 'core.zip', start: 'start.py' };

/** The export that enters Python's main loop and, given no thread, only counts down. */
export const SPIN = 'spin';
/** Enough for a browser to take the loop for a busy one. */
const SPINS = 1_000_000;

export type ReadSnapshot = () => Promise<Uint8Array>;

const HOME = '/home/pyodide';
const ENVIRONMENT = { HOME, PYTHONHASHSEED: '0', PYTHONDONTWRITEBYTECODE: '1', PYTHONINSPECT: '1' };

/** The WebAssembly will not link without these parts of the loader. */
const ERROR = Symbol('error');
export const OWN_IMPORTS = {
  Jsv_GetError_import: () => ERROR,
  JsvError_Check: (value: unknown) => value === ERROR,
  pyodide_js_init: () => undefined,
};

/** It also asks for the addresses of WebGL's functions, which Python never calls. */
const NO_ADDRESS = new WebAssembly.Global({ value: 'i32', mutable: true });
const NO_ADDRESSES = new Proxy({}, { get: () => NO_ADDRESS });

function attached(wasm: WebAssembly.Module, name: string): Uint8Array {
  const [section] = WebAssembly.Module.customSections(wasm, name);
  if (!section) throw new Error(`Its file has no ${name}.`);
  return new Uint8Array(section);
}

/** WebKit's sandboxed workers import nothing but data: addresses. */
async function importScript(wasm: WebAssembly.Module): Promise<CreateEmscripten> {
  const script = new TextDecoder().decode(attached(wasm, ATTACHED.script));
  // Escaping no more than an address would lose keeps it short, and so quick to read.
  const address = `data:text/javascript,${script.replace(/[%#?\t\n\r]/g, encodeURIComponent)}`;
  return ((await import(/* @vite-ignore */ address)) as { default: CreateEmscripten }).default;
}

function installFiles({ FS, ENV, HEAPU32, _Py_Version }: Emscripten, library: Uint8Array): void {
  const [major, minor] = [24, 16].map((shift) => ((HEAPU32[_Py_Version / 4] ?? 0) >> shift) & 255);
  Object.assign(ENV, ENVIRONMENT);
  for (const folder of [HOME, `/lib/python${major}.${minor}/lib-dynload`]) FS.mkdirTree(folder);
  FS.chdir(HOME);
  // The harness has its own streams. Nothing is read from or kept by those beneath them.
  FS.createStandardStreams = () => {
    for (const [name, mode] of Object.entries({ stdin: 'r', stdout: 'w', stderr: 'w' })) {
      FS.symlink('/dev/null', `/dev/${name}`);
      FS.open(`/dev/${name}`, mode);
    }
  };
  FS.writeFile(`/lib/python${major}${minor}.zip`, library);
}

/**
 * A browser optimises the main loop once it has been busy, and takes as long over it as a whole
 * check. Spinning it gets that done on another core while the memory is on its way.
 */
async function fillMemory({ exports }: WebAssembly.Instance, read?: ReadSnapshot): Promise<void> {
  (exports[SPIN] as ((...values: number[]) => void) | undefined)?.(0, 0, SPINS);
  if (read) restoreSnapshot(await read(), exports.memory as WebAssembly.Memory);
}

/** Brings up the WebAssembly that the build wrote, on this machine. */
export async function boot(
  wasm: WebAssembly.Module,
  machine: Machine,
  readSnapshot?: ReadSnapshot,
): Promise<Emscripten> {
  const createEmscripten = await importScript(wasm);
  const python = await new Promise<Emscripten>((resolve, reject) => {
    const settings = {
      API: { config: {}, runtimeEnv: {} },
      thisProgram: 'python',
      noExitRuntime: true,
      preRun: [(module: Emscripten) => installFiles(module, attached(wasm, ATTACHED.library))],
      instantiateWasm(imports: { env: Imports }, onDone: (...loaded: unknown[]) => void): void {
        Object.assign(imports.env, OWN_IMPORTS);
        // Emscripten builds the module on the settings themselves.
        machine.intercept(imports.env, () => (settings as unknown as Emscripten).memory.buffer);
        const linked = { ...imports, 'GOT.func': NO_ADDRESSES } as WebAssembly.Imports;
        WebAssembly.instantiate(wasm, linked)
          .then((instance) => fillMemory(instance, readSnapshot).then(() => onDone(instance, wasm)))
          .catch(reject);
      },
    };
    createEmscripten(settings).then(resolve, reject);
  });
  // Only a file with no snapshot has yet to start the harness.
  for (const code of WebAssembly.Module.customSections(wasm, ATTACHED.start)) {
    const status = python._PyRun_SimpleString(
      python.stringToNewUTF8(new TextDecoder().decode(code)),
    );
    if (status !== 0) throw new Error('The harness did not start.');
  }
  return python;
}
