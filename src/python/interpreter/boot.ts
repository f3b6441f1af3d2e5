import type { Harness } from '../messages.ts';
import type { CreateEmscripten, Emscripten, LoadPyodide } from './emscripten.ts';
import type { Machine } from './machine.ts';

export interface BootOptions {
  readonly loadPyodide: LoadPyodide;
  readonly createEmscripten: CreateEmscripten;
  /** The folder or address of pyodide.asm.wasm. */
  readonly indexURL: string;
  readonly stdLibURL: string;
  readonly harness: Harness;
}

type PyodideOptions = NonNullable<Parameters<LoadPyodide>[0]>;

/** All that `import js` offers: the timers that pyodide.ffi.wrappers imports. None ever fires. */
function inertGlobals(): object {
  const timers = ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'];
  const globals = Object.fromEntries(timers.map((name) => [name, () => 0]));
  return Object.setPrototypeOf(globals, null) as object;
}

/** Starts Pyodide on this machine, with the harness importable as `_harness`. */
export async function boot(options: BootOptions, machine: Machine): Promise<Emscripten> {
  let emscripten!: Emscripten;
  const createModule: CreateEmscripten = (settings) => {
    // Emscripten builds the module on this very object.
    emscripten = settings as unknown as Emscripten;
    const { instantiateWasm } = settings;
    return options.createEmscripten(
      Object.assign(settings, {
        instantiateWasm: ((imports, onDone) => {
          machine.intercept(imports.env, () => emscripten.memory.buffer);
          return instantiateWasm(imports, onDone);
        }) satisfies typeof instantiateWasm,
      }),
    );
  };

  const pyodide = await options.loadPyodide({
    indexURL: options.indexURL,
    stdLibURL: options.stdLibURL,
    createPyodideModule: createModule,
    // No packages are on offer, so the list of them is not downloaded.
    lockFileContents: { info: options.harness.lockInfo, packages: {} },
    jsglobals: inertGlobals(),
    env: { PYTHONHASHSEED: '0', PYTHONDONTWRITEBYTECODE: '1' },
    stdin: () => null,
    stdout: () => {},
    stderr: () => {},
  } as unknown as PyodideOptions);

  const folder = `${pyodide.runPython('import site; site.getsitepackages()[0]')}/_harness`;
  for (const [name, source] of Object.entries(options.harness.sources)) {
    const path = `${folder}/${name}`;
    emscripten.FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
    emscripten.FS.writeFile(path, source);
  }
  pyodide.runPython('import _harness.main; _harness.main.start()');
  return emscripten;
}
