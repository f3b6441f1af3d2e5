// Makes sure that the browser tests have a Chromium.
import { spawnSync } from 'node:child_process';
import { findChromium, findOnPath } from './find-chromium.ts';

function runCommand(command: string): void {
  spawnSync(command, { shell: true, stdio: ['inherit', 2, 2] });
}

/** Acts only as root, as in a CI container: a test run should never ask for a password. */
function installDebianPackages(names: readonly string[]): void {
  if (process.getuid?.() !== 0 || !findOnPath(['apt-get'])) return;
  runCommand('apt-get update -qq');
  runCommand(`DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${names.join(' ')}`);
}

if (!findChromium()) installDebianPackages(['chromium', 'chromium-headless-shell']);
if (!findChromium()) runCommand('playwright install chromium');
if (!findChromium()) {
  console.error('No Chromium was found. Install Chromium or Chrome, or set CHROMIUM_PATH to one.');
  process.exit(1);
}
