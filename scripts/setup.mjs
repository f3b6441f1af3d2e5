// Readies a fresh clone. Plain JavaScript, because it has to run on the Node 20 it may replace.
import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const OLDEST_NODE = '22.23.4';
const PROJECT_NODE = '24';

const root = fileURLToPath(new URL('..', import.meta.url));
const isWindows = process.platform === 'win32';

/**
 * Output goes to standard error, so that `npm run -s cli` can be piped even on its first run.
 * @param {string} command
 * @returns {boolean}
 */
function succeeds(command) {
  return spawnSync(command, { cwd: root, shell: true, stdio: ['ignore', 2, 2] }).status === 0;
}

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @returns {void} */
function installPackages() {
  const record = join(root, 'node_modules', '.package-lock.json');
  const lockTime = statSync(join(root, 'package-lock.json')).mtimeMs;
  if (existsSync(record) && statSync(record).mtimeMs >= lockTime) return;
  if (!succeeds('npm ci --ignore-scripts --include=dev --global=false --loglevel=error')) {
    fail('The packages could not be installed: see the message from npm above.');
  }
}

/**
 * npm puts node_modules/.bin first on the PATH, so a Node linked there runs every later script.
 * @returns {void}
 */
function linkNewerNode() {
  const node = join(root, '.node', isWindows ? 'node.exe' : 'bin/node');
  const download = `micromamba create -y -q -p ./.node -c conda-forge nodejs=${PROJECT_NODE}`;
  if (!existsSync(node) && !succeeds(download)) {
    fail(
      `This is Node ${process.versions.node} and the site needs ${OLDEST_NODE} or later: ` +
        `install Node ${PROJECT_NODE} from nodejs.org, then run the command again.`,
    );
  }
  const link = join(root, 'node_modules', '.bin', isWindows ? 'node.exe' : 'node');
  rmSync(link, { force: true });
  // Windows allows symbolic links to administrators only.
  if (isWindows) copyFileSync(node, link);
  else symlinkSync(node, link);
}

installPackages();

// A linked Node is gone if the packages were just reinstalled, so ask the PATH, not this process.
const version = spawnSync('node -p process.versions.node', {
  shell: true,
  encoding: 'utf8',
}).stdout;
if (version.trim().localeCompare(OLDEST_NODE, 'en', { numeric: true }) < 0) linkNewerNode();
