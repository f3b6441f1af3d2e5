// npm run bench -- [SECTION...] [--runs N]. Exits with 1 when a budget is missed.
import { spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { benchPython, PYTHON_SECTIONS } from './python.ts';

const SECTIONS = [...PYTHON_SECTIONS, 'words'];

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string', default: '5' } },
});
const sections = positionals.length > 0 ? positionals : SECTIONS;
const runs = Number(values.runs);

if (!sections.every((name) => SECTIONS.includes(name)) || !Number.isInteger(runs) || runs < 1) {
  console.error(`Usage: npm run bench -- [${SECTIONS.join('] [')}] [--runs N]`);
  process.exit(2);
}

if (!(await benchPython(sections, runs))) process.exitCode = 1;
if (sections.includes('words')) {
  const { status } = spawnSync(process.execPath, ['bench/words.ts'], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
