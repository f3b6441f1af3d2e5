import { spawn, type ChildProcess } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import type { Socket } from 'node:net';
import { extname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import type { Sandbox } from '../connection.ts';
import { createPython } from '../create-python.ts';
import { died, REPLY_DESCRIPTOR, REST_OF_LIBRARY, PYTHON_FILES } from '../messages.ts';
import type { Python } from '../protocol.ts';
import { findAssets } from './assets.ts';

const pathTo = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

const CHILD = pathTo(`child${extname(import.meta.url)}`);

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

const REAPER = `process.stdin.resume().on('close', () => process.kill(process.argv[1], 'SIGKILL'))`;

/**
 * Ends `child` when this process ends, even by force. A child deep in a calculation would never
 * notice for itself, so a third process waits for its pipe from us to close.
 */
function endWithThisProcess(child: ChildProcess): void {
  if (child.pid === undefined) return;
  const reaper = spawn(process.execPath, ['--eval', REAPER, String(child.pid)], {
    env: {},
    stdio: ['pipe', 'ignore', 'ignore'],
    windowsHide: true,
  });
  reaper.unref();
  (reaper.stdin as Socket).unref();
  // The child is not left to run unwatched.
  reaper.on('error', () => child.kill('SIGKILL'));
  child.on('exit', () => reaper.kill('SIGKILL'));
}

function spawnChild(folder: string): ChildProcess {
  // Node 20 needs the larger stack to last until Python raises RecursionError.
  const options = [...sandboxOptions(folder), '--stack-size=3000'];
  const files = PYTHON_FILES.map((name) => join(folder, name));
  return spawn(process.execPath, [...options, CHILD, ...files], {
    env: {},
    stdio: ['ignore', 'ignore', 'pipe', 'ipc', 'pipe'],
    serialization: 'advanced',
    windowsHide: true,
  });
}

function launch(onMessage: (message: unknown) => void): Sandbox {
  let child: ChildProcess | undefined;
  let isDestroyed = false;
  const fail = (reason: string): void => onMessage(died(reason));

  async function start(): Promise<void> {
    const folder = await findAssets();
    if (isDestroyed) return;
    const started = (child = spawnChild(folder));
    endWithThisProcess(started);
    let complaint = '';
    started.stderr?.on('data', (text) => (complaint = `${complaint}${text}`.slice(0, 500)));
    started.on('error', (error) => fail(`Python could not be run: ${error.message}`));
    started.on('close', () => fail(`Python's process ended. ${complaint}`.trim()));
    createInterface(started.stdio[REPLY_DESCRIPTOR] as Socket).on('line', onMessage);
  }
  start().catch((error: Error) => fail(`Python could not be started: ${error.message}`));

  return {
    send: (batch) => child?.send(batch),
    setBusy(isBusy) {
      const pipes = [child?.stderr, child?.stdio[REPLY_DESCRIPTOR]] as (Socket | undefined)[];
      for (const handle of [child, child?.channel, ...pipes]) handle?.[isBusy ? 'ref' : 'unref']();
    },
    destroy() {
      isDestroyed = true;
      child?.kill('SIGKILL');
    },
  };
}

/** Python in a child process that cannot touch the user's files. Starts on first use. */
export function createNodePython(): Python {
  return createPython({
    launch,
    loadRestOfLibrary: async () => readFile(join(await findAssets(), REST_OF_LIBRARY)),
  });
}
