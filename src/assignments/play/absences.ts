// A file or a package that the program has at home says nothing about the program.
import type { Runner } from '../../checker/runner.ts';
import { whatIsLacking } from '../../python/desktop.ts';
import { codeOf } from '../../python/program.ts';
import type { PythonError } from '../../python/protocol.ts';
import type { Game } from './game.ts';

const DATA_FILE = /['"]([^'"\n]+\.(?:txt|csv|json))['"](\s*,\s*['"][wa])?/g;

function isAbsence(error: PythonError | undefined): boolean {
  return error !== undefined && whatIsLacking(error) !== undefined;
}

/** A sentence on what the program needs and does not have here, if anything. */
export function whatIsAbsent(
  runner: Runner,
  games: readonly Pick<Game, 'status' | 'secret' | 'error'>[],
): string | undefined {
  const source = codeOf(runner.program);
  const error = games.find(({ error }) => isAbsence(error))?.error;
  if (error) return whatIsLacking(error);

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
