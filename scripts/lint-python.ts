// Runs ruff on the project's Python, and pyright on the part of it that is not a test.
import { PositionEncoding, Workspace, type Diagnostic } from '@astral-sh/ruff-wasm-nodejs';
import { spawnSync } from 'node:child_process';
import { globSync, readFileSync } from 'node:fs';
import { matchesGlob, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'smol-toml';

interface RuffSettings {
  readonly lint: { readonly 'per-file-ignores': Record<string, string[]> };
  readonly 'extend-exclude': readonly string[];
}

const settings = parse(readFileSync('ruff.toml', 'utf8')) as unknown as RuffSettings;

/** Ruff's build for npm is given text and no file name, so the settings by path are applied here. */
export function ruffProblems(file: string, text: string): string[] {
  const { 'per-file-ignores': ignoresByPath, ...lint } = settings.lint;
  const ignore = Object.entries(ignoresByPath).flatMap(([glob, rules]) =>
    matchesGlob(file, glob) ? rules : [],
  );
  const ruff = new Workspace({ ...settings, lint: { ...lint, ignore } }, PositionEncoding.Utf16);
  const found = ruff.check(text) as Diagnostic[];
  ruff.free();

  if (matchesGlob(file, 'test/**/unparsable/**')) {
    const isUnparsable = found.some(({ code }) => code === 'invalid-syntax');
    return isUnparsable ? [] : [`${file}: This parses, so move it out of "unparsable".`];
  }
  return found.map(
    ({ code, message, start_location: { row, column } }) =>
      `${file}:${row}:${column}: ${code} ${message}`,
  );
}

function passesPyright(files: readonly string[]): boolean {
  // Given no files, pyright would check the exempt ones.
  if (files.length === 0) return true;
  const pyright = fileURLToPath(import.meta.resolve('pyright/index.js'));
  return spawnSync(process.execPath, [pyright, ...files], { stdio: 'inherit' }).status === 0;
}

if (import.meta.main) {
  const files = globSync('{src,scripts,bench,test,docs}/**/*.py')
    .map((file) => file.replaceAll(sep, '/'))
    .filter((file) => !settings['extend-exclude'].includes(file));
  const problems = files.flatMap((file) => ruffProblems(file, readFileSync(file, 'utf8')));
  console.log([...problems, `ruff: ${problems.length} found in ${files.length} files`].join('\n'));
  const isTyped = passesPyright(files.filter((file) => !file.startsWith('test/')));
  if (problems.length > 0 || !isTyped) process.exitCode = 1;
}
