import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { packAsXz } from '../src/python/build/pack.ts';
import { REST_OF_LIBRARY, PYTHON_FILES, WORKER_SCRIPT } from '../src/python/messages.ts';
import { findAssets } from '../src/python/node/assets.ts';
import { compileEarly } from './compile-early.ts';

export type Files = Map<string, Uint8Array | string>;

const PYTHON_SOURCE = fileURLToPath(new URL('../src/python', import.meta.url));

/** One module with no imports, since whatever runs it can fetch nothing more. */
export async function bundle(entry: string): Promise<string> {
  const result = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'silent',
    build: {
      write: false,
      lib: { entry, formats: ['es'] },
      rolldownOptions: { output: { codeSplitting: false, postBanner: compileEarly } },
    },
  });
  const [built] = [result].flat();
  if (!built || !('output' in built)) throw new Error(`${entry} could not be bundled.`);
  return built.output[0].code;
}

function readFiles(folder: string, names: readonly string[]): [string, Buffer][] {
  return names.map((name) => [name, readFileSync(join(folder, name))]);
}

/** Returns the packed file's name. Packing takes a while, and only a page needs it. */
async function pack(folder: string, name: string): Promise<string> {
  const packed = join(folder, `${name}.xz`);
  if (!existsSync(packed)) {
    const draft = `${packed}-${process.pid}`;
    writeFileSync(draft, await packAsXz(readFileSync(join(folder, name))));
    renameSync(draft, packed);
  }
  return `${name}.xz`;
}

/** Everything that is served at `<base>python/`, by name. */
export async function pythonAssets(): Promise<Files> {
  const notices = readFiles(join(PYTHON_SOURCE, 'licenses'), [
    'NOTICE.txt',
    'MPL-2.0.txt',
    'PSF.txt',
  ]);
  const folder = await findAssets();
  const packed = await Promise.all(PYTHON_FILES.map((name) => pack(folder, name)));
  return new Map<string, Uint8Array | string>([
    ...readFiles(folder, [...packed, REST_OF_LIBRARY]),
    [WORKER_SCRIPT, await bundle(join(PYTHON_SOURCE, 'browser', 'worker.ts'))],
    ['LICENSES.txt', notices.map(([, text]) => text).join(`\n\n${'='.repeat(80)}\n\n`)],
  ]);
}
