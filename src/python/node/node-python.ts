import { spawn, type ChildProcess } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import type { Socket } from 'node:net';
import { extname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import type { Sandbox } from '../connection.ts';
import { createPython } from '../create-python.ts';
import { REST_OF_LIBRARY } from '../messages.ts';
import type { Python } from '../protocol.ts';
import { died } from '../replies.ts';
import { findAssets, PYODIDE_FOLDER, type Assets } from './assets.ts';
import type { ChildSetup } from './child.ts';
import { REPLY_DESCRIPTOR } from './write-line.ts';

const pathTo = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

const children = new Set<ChildProcess>();
process.on('exit', () => children.forEach((child) => child.kill('SIGKILL')));

function spawnChild({ libraryFolder }: Assets): ChildProcess {
  const hasStableFlag = process.allowedNodeEnvironmentFlags.has('--permission');
  const readable = [PYODIDE_FOLDER, libraryFolder, pathTo('..'), pathTo('../../engine')];
  const options = [
    hasStableFlag ? '--permission' : '--experimental-permission',
    ...readable.map((folder) => `--allow-fs-read=${join(folder, '*')}`),
    `--allow-fs-read=${pathTo('../../../package.json')}`,
    '--disallow-code-generation-from-strings',
    '--no-warnings',
  ];
  return spawn(process.execPath, [...options, pathTo(`child${extname(import.meta.url)}`)], {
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
    const assets = await findAssets();
    if (isDestroyed) return;
    const started = (child = spawnChild(assets));
    children.add(started);
    let complaint = '';
    started.stderr?.on('data', (text) => (complaint = `${complaint}${text}`.slice(0, 500)));
    started.on('error', (error) => fail(`Python could not be run: ${error.message}`));
    started.on('close', () => {
      children.delete(started);
      fail(`Python's process ended. ${complaint}`.trim());
    });
    createInterface(started.stdio[REPLY_DESCRIPTOR] as Socket).on('line', onMessage);
    started.send({ ...assets, pyodideFolder: PYODIDE_FOLDER } satisfies ChildSetup);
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

/** Python in a child process that may read only its own files, and write or start nothing. */
export function createNodePython(): Python {
  return createPython({
    launch,
    loadRestOfLibrary: async () =>
      readFile(join((await findAssets()).libraryFolder, REST_OF_LIBRARY)),
  });
}
