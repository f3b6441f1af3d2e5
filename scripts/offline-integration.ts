import type { AstroIntegration } from 'astro';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import {
  FILE_LIST,
  SERVICE_WORKER,
  SIZE_MARK,
  type FileList,
} from '../src/site/offline/file-list.ts';
import { bundle } from './python-assets.ts';

const WORKER_SOURCE = fileURLToPath(
  new URL('../src/site/offline/service-worker.ts', import.meta.url),
);

/** A host may not serve a hidden file, and the list does not list itself. */
function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name !== FILE_LIST)
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => !/(^|[\\/])\./.test(relative(folder, path)))
    .sort();
}

/** Lists every file of a built site, for Save for offline. */
export function writeFileList(folder: string): void {
  const root = pathToFileURL(join(folder, '/')).href;
  const files = filesIn(folder).map((file) => {
    const bytes = readFileSync(file);
    const hash = createHash('sha256').update(bytes).digest('base64');
    return { path: pathToFileURL(file).href.slice(root.length), hash, size: bytes.length };
  });
  const version = createHash('sha256').update(JSON.stringify(files)).digest('hex').slice(0, 16);
  writeFileSync(join(folder, FILE_LIST), JSON.stringify({ version, files } satisfies FileList));
}

function fillInSize(folder: string): void {
  const files = filesIn(folder);
  const megabytes = Math.ceil(files.reduce((sum, file) => sum + statSync(file).size, 0) / 1e6);
  for (const page of files.filter((file) => file.endsWith('.html'))) {
    writeFileSync(page, readFileSync(page, 'utf8').replace(SIZE_MARK, String(megabytes)));
  }
}

/** Must come after every integration that writes files. */
export function offline(): AstroIntegration {
  return {
    name: 'offline',
    hooks: {
      'astro:build:done': async ({ dir }) => {
        const folder = fileURLToPath(dir);
        writeFileSync(join(folder, SERVICE_WORKER), await bundle(WORKER_SOURCE));
        fillInSize(folder);
        writeFileList(folder);
      },
    },
  };
}
