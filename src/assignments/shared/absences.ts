// A file or a package that the program has at home says nothing about the program.
import type { Runner } from '../../checker/runner.ts';
import { whatIsLacking } from '../../python/desktop.ts';
import { codeOf } from '../../python/program.ts';
import type { PythonError } from '../../python/protocol.ts';

const DATA_FILE = /['"]([^'"\n]+\.(?:txt|csv|json))['"](\s*,\s*['"][wa])?/g;

/** A sentence on what the program needs and does not have here, if anything. */
export function whatIsAbsent(
  runner: Runner,
  games: readonly { status: string; secret: string; error?: PythonError }[],
): string | undefined {
  const source = codeOf(runner.program);
  const lacking = games.map(({ error }) => error && whatIsLacking(error)).find(Boolean);
  if (lacking) return lacking;

  // A program that copes with the absence gives up, or goes on to pick from an empty list.
  const givesUp = games.every(
    ({ status, secret, error }) =>
      secret === '' && (status === 'over' || error?.type === 'IndexError'),
  );
  if (!givesUp) return undefined;
  if (/except\s*\(?(Import|ModuleNotFound)Error/.test(source))
    return 'The program needs a package that is not here.';
  const named = [...source.matchAll(DATA_FILE)];
  const written = named.filter(([, , mode]) => mode).map(([, name]) => name);
  const file = named
    .map(([, name = '']) => name)
    .find(
      (name) => !(written.includes(name) || name in runner.files || name in runner.program.files),
    );
  return file && `The program needs \`${file}\`, which is not here.`;
}
