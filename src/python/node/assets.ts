import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { HARNESS, type Harness } from '../messages.ts';

export interface Assets {
  readonly libraryFolder: string;
  readonly harness: Harness;
}

export const PYODIDE_FOLDER = dirname(createRequire(import.meta.url).resolve('pyodide'));

const HARNESS_SOURCE = fileURLToPath(new URL('../harness', import.meta.url));
const BUILT_SITE = fileURLToPath(new URL('../../../dist/python', import.meta.url));

function readJson(folder: string, name: string): unknown {
  return JSON.parse(readFileSync(join(folder, name), 'utf8'));
}

/** A checkout makes these from source. The installed package has them in its built site. */
export async function findAssets(): Promise<Assets> {
  if (existsSync(HARNESS_SOURCE)) {
    const { buildLibrary } = await import('./build-library.ts');
    const names = readdirSync(HARNESS_SOURCE, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.py'))
      .map((name) => name.replaceAll('\\', '/'));
    const read = (name: string): string => readFileSync(join(HARNESS_SOURCE, name), 'utf8');
    const sources = Object.fromEntries(names.map((name) => [name, read(name)]));
    return {
      libraryFolder: await buildLibrary(PYODIDE_FOLDER, Object.values(sources)),
      harness: { sources },
    };
  }
  return { libraryFolder: BUILT_SITE, harness: readJson(BUILT_SITE, HARNESS) as Harness };
}
