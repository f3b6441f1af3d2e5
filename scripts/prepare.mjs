// Builds the package for `npm pack` and for an install from git, which runs no other script.
// Plain JavaScript, because it runs before the set-up has found a newer Node.
import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';

const { INIT_CWD = '.', npm_command: command = '', npm_config_global: isGlobal } = process.env;

const isInProject = realpathSync(INIT_CWD) === realpathSync('.');
const wantsPackage = ['pack', 'publish', 'link'].includes(command) || isGlobal === 'true';

// npm also runs this after a plain install in a clone, where nobody has asked for a build.
if (!isInProject || wantsPackage) {
  const { status } = spawnSync('npm run -s build:package --global=false --dry-run=false', {
    shell: true,
    env: { ...process.env, BASE_PATH: '', ASTRO_TELEMETRY_DISABLED: '1' },
    // Standard output belongs to `npm pack`, which prints the file's name there.
    stdio: ['ignore', 2, 2],
  });
  process.exitCode = status ?? 1;
}
