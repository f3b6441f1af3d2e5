import { spawn, type ChildProcess } from 'node:child_process';
import type { Socket } from 'node:net';

const SCRIPT = `process.stdin.resume().on('close', () => process.kill(process.argv[1], 'SIGKILL'))`;

/**
 * Ends `child` when this process ends, even by force. A child deep in a calculation would never
 * notice for itself, so a third process waits for its pipe from us to close.
 */
export function endWithThisProcess(child: ChildProcess): void {
  if (child.pid === undefined) return;
  const reaper = spawn(process.execPath, ['--eval', SCRIPT, String(child.pid)], {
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
