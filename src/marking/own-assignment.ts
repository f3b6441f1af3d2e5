// A lecturer's own assignment, from the files that she gives.
import { CASES, SOLUTION, STARTER } from '../assignments/cases/case.ts';
import { readCases, type Reading } from '../assignments/cases/read-cases.ts';
import type { CheckContext } from '../checker/report.ts';
import type { Files } from '../python/protocol.ts';
import { InputError, refuse } from '../words/input-error.ts';
import { findFiles } from './find-files.ts';
import { folderOf, isData, nameOf, partsOf } from './paths.ts';
import type { HandedInFile } from './submission.ts';

export interface OwnAssignment extends Reading {
  readonly title: string;
  /** Her files as she gave them, so that she can get them back. */
  readonly sources: Files;
}

/** A browser saves a second download as "cases (1).py". */
export function plainName(path: string): string {
  return nameOf(path)
    .toLowerCase()
    .replace(/ ?\(\d+\)(?=\.)|(?<=\.py)\.txt$/g, '');
}

/** A lone solution.py may be a student's, unless the lecturer is in the middle of giving hers. */
export function isOwnAssignment(files: readonly HandedInFile[], isExpected: boolean): boolean {
  const names = files.map(({ path }) => plainName(path));
  return names.includes(CASES) || (isExpected && names.join() === SOLUTION);
}

/** `earlier` are the files that these replace, so that one of the two may come alone. */
export async function openOwnAssignment(
  handedIn: readonly HandedInFile[],
  context: Pick<CheckContext, 'run' | 'files'>,
  earlier: Files = {},
): Promise<OwnAssignment> {
  const { found } = await findFiles(handedIn);
  const main = found.filter(({ path }) => [CASES, SOLUTION].includes(plainName(path)));
  const folder = folderOf(main[0]?.path ?? '');
  const sources = { ...earlier };
  for (const file of found.filter(({ path }) => path.startsWith(folder))) {
    const { path, text, problem } = file;
    const within = partsOf(path.slice(folder.length)).join('/');
    const isCode = folderOf(within) === '' && [CASES, SOLUTION, STARTER].includes(plainName(path));
    if (!isCode && !isData(path)) continue;
    if (problem && nameOf(path)) throw new InputError(`${path} ${problem}.`);
    if (text !== undefined) sources[isCode ? plainName(path) : within] = text;
  }
  const missing = [SOLUTION, CASES].find((name) => sources[name] === undefined);
  if (missing)
    refuse(
      folder || 'Your assignment',
      `no ${missing}`,
      `${SOLUTION} and ${CASES} together, with any data files`,
    );
  const files = Object.fromEntries(Object.entries(sources).filter(([name]) => name !== STARTER));
  const reading = await readCases(files, context, folder);
  return {
    ...reading,
    title: reading.title?.trim() || partsOf(folder).at(-2) || 'My assignment',
    sources,
  };
}
