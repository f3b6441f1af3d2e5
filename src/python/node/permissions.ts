import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const pathTo = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

/** Node's options for a process that may read only Python's own files, and write or start nothing. */
export function sandboxOptions(assetsFolder: string): string[] {
  const hasStableFlag = process.allowedNodeEnvironmentFlags.has('--permission');
  const folders = [assetsFolder, pathTo('..'), pathTo('../../engine')];
  return [
    hasStableFlag ? '--permission' : '--experimental-permission',
    ...folders.map((folder) => `--allow-fs-read=${join(folder, '*')}`),
    `--allow-fs-read=${pathTo('../../../package.json')}`,
    '--disallow-code-generation-from-strings',
    '--no-warnings',
  ];
}
