import { spawnSync } from 'node:child_process';
import { findOnPath } from './find-chromium.ts';

export function runCommand(command: string): void {
  spawnSync(command, { shell: true, stdio: 'inherit' });
}

/** Acts only as root, as in a CI container: a test run should never ask for a password. */
export function installDebianPackages(names: readonly string[]): void {
  if (process.getuid?.() !== 0 || !findOnPath(['apt-get'])) return;
  runCommand('apt-get update -qq');
  runCommand(`DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${names.join(' ')}`);
}
