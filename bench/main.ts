// npm run bench -- [SECTION...] [--runs N] [--json]. Exits with 1 when a budget is missed.
import { execFileSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { describeFigure, isWithinLimit, ratiosBySection, type Figure } from './figure.ts';
import { benchPython, PYTHON_SECTIONS } from './python.ts';

const SECTIONS = [...PYTHON_SECTIONS, 'words'];

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string', default: '3' }, json: { type: 'boolean' } },
});
const sections = positionals.length > 0 ? positionals : SECTIONS;
const runs = Number(values.runs);

if (!sections.every((name) => SECTIONS.includes(name)) || !Number.isInteger(runs) || runs < 1) {
  console.error(`Usage: npm run bench -- [${SECTIONS.join('] [')}] [--runs N] [--json]`);
  process.exit(2);
}

const figures = await benchPython(sections, runs);
if (sections.includes('words')) {
  // From a small process, because a child's peak memory starts at its parent's size.
  const printed = execFileSync(process.execPath, ['bench/words.ts'], { encoding: 'utf8' });
  figures.push(...(JSON.parse(printed) as Figure[]));
}

console.log(
  values.json ? JSON.stringify(ratiosBySection(figures)) : figures.map(describeFigure).join('\n'),
);
if (!figures.every(isWithinLimit)) process.exitCode = 1;
