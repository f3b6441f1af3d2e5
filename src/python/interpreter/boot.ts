// Starts CPython below Pyodide's loader, whose bridge to JavaScript and event loop nothing here uses.
import type { Harness } from '../messages.ts';
import type { CreateEmscripten, Emscripten, Imports } from './emscripten.ts';
import type { Machine } from './machine.ts';
import { copyMemory, putMemory, type MemoryImage } from './memory-image.ts';

export interface BootOptions {
  readonly createEmscripten: CreateEmscripten;
  readonly wasm: Promise<WebAssembly.Module>;
  readonly coreLibrary: Uint8Array;
  readonly harness: Harness;
  /** What `onImage` was given on an earlier start from the same files. */
  readonly image?: MemoryImage | undefined;
  /** Is given Python's memory as it is before any program has run. */
  readonly onImage?: (image: MemoryImage) => void;
}

const HOME = '/home/pyodide';
const ENVIRONMENT = { HOME, PYTHONHASHSEED: '0', PYTHONDONTWRITEBYTECODE: '1', PYTHONINSPECT: '1' };
const START = `import sys; sys.path.insert(0, ''); import _harness.main; _harness.main.start()`;

/** The WebAssembly will not link without the loader's way to tell an error from a value. */
const ERROR = Symbol('error');
const LOADER_IMPORTS = {
  Jsv_GetError_import: () => ERROR,
  JsvError_Check: (value: unknown) => value === ERROR,
};

function installFiles({ FS, ENV, HEAPU32, _Py_Version }: Emscripten, options: BootOptions): void {
  const [major, minor] = [24, 16].map((shift) => ((HEAPU32[_Py_Version / 4] ?? 0) >> shift) & 255);
  const library = `/lib/python${major}.${minor}`;
  Object.assign(ENV, ENVIRONMENT);
  for (const folder of [HOME, `${library}/lib-dynload`]) FS.mkdirTree(folder);
  FS.chdir(HOME);
  // The harness has its own streams. Nothing is read from or kept by those beneath them.
  FS.createStandardStreams = () => {
    for (const [name, mode] of Object.entries({ stdin: 'r', stdout: 'w', stderr: 'w' })) {
      FS.symlink('/dev/null', `/dev/${name}`);
      FS.open(`/dev/${name}`, mode);
    }
  };
  FS.writeFile(`/lib/python${major}${minor}.zip`, options.coreLibrary);
  for (const [name, source] of Object.entries(options.harness.sources)) {
    const path = `${library}/site-packages/_harness/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
    FS.writeFile(path, source);
  }
}

/** Starts Python on this machine, with the harness importable as `_harness`. */
export async function boot(options: BootOptions, machine: Machine): Promise<Emscripten> {
  const { image } = options;
  const emscripten = await new Promise<Emscripten>((resolve, reject) => {
    const settings = {
      API: { config: {}, runtimeEnv: {} },
      noInitialRun: Boolean(image),
      thisProgram: 'python',
      noExitRuntime: true,
      preRun: [(module: Emscripten) => installFiles(module, options)],
      instantiateWasm(imports: { env: Imports }, onDone: (...loaded: unknown[]) => void): void {
        Object.assign(imports.env, LOADER_IMPORTS);
        // Emscripten builds the module on the settings themselves.
        machine.intercept(imports.env, () => (settings as unknown as Emscripten).memory.buffer);
        options.wasm
          .then(async (wasm) =>
            onDone(await WebAssembly.instantiate(wasm, imports as WebAssembly.Imports), wasm),
          )
          .catch(reject);
      },
    };
    options.createEmscripten(settings).then(resolve, reject);
  });

  if (image) putMemory(emscripten, image);
  const status = emscripten._PyRun_SimpleString(
    emscripten.stringToNewUTF8(image ? 'import _harness' : START),
  );
  if (status !== 0) throw new Error('Its library could not be loaded.');
  if (!image) options.onImage?.(copyMemory(emscripten));
  return emscripten;
}
