import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const pathTo = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

/** Where the package has Python's files. */
export const PACKAGED = pathTo('../../../lib/python-files');
const CACHE = pathTo('../../../.cache/python');

/** Of all that the build reads. The manifest holds Pyodide's exact version. */
function hashOfSources(): string {
  const hash = createHash('sha256').update(readFileSync(pathTo('../../../package.json')));
  for (const folder of ['../build', '../harness', '../interpreter'].map(pathTo)) {
    for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort()) {
      if (/\.(py|ts)$/.test(name)) hash.update(name).update(readFileSync(join(folder, name)));
    }
  }
  return hash.digest('hex').slice(0, 12);
}

async function buildOnce(): Promise<string> {
  const isStock = process.env.STOCK_PYODIDE === '1';
  const folder = join(CACHE, hashOfSources() + (isStock ? '-stock' : ''));
  if (existsSync(folder)) return folder;
  const files = isStock
    ? (await import('../build/build-stock.ts')).buildStock()
    : await (await import('../build/build-python.ts')).buildPython();
  const draft = `${folder}-${process.pid}`;
  mkdirSync(draft, { recursive: true });
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(draft, name), bytes);
  try {
    renameSync(draft, folder);
  } catch (error) {
    // Another process may have built it meanwhile.
    rmSync(draft, { recursive: true });
    if (!existsSync(folder)) throw error;
  }
  return folder;
}

let building: Promise<string> | undefined;

/** The folder with Python's files. A checkout builds them; the package comes with them. */
export async function findAssets(): Promise<string> {
  return existsSync(pathTo('../harness')) ? (building ??= buildOnce()) : PACKAGED;
}
