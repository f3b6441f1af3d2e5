import { diffLines } from 'diff';
import { functionsIn } from '../assignments/carry-functions.ts';
import { importsIn } from './excerpt.ts';

export interface HintLines {
  readonly text: string;
  readonly isNew: boolean;
}

/**
 * The functions that the solution changes, or the named ones among them, under any new imports.
 * Each is whole and starts at the margin, so that pasting it cannot spoil its indentation.
 */
export function codeHint(start: string, solution: string, names?: readonly string[]): HintLines[] {
  const before = functionsIn(start);
  const changed = [...functionsIn(solution)].filter(([name, text]) => text !== before.get(name));
  const unknown = names?.find((name) => !changed.some(([each]) => each === name));
  if (unknown)
    throw new Error(`The code hint names "${unknown}", which the solution does not change.`);
  const imports = importsIn(solution).filter((line) => !importsIn(start).includes(line));
  const blocks = changed
    .filter(([name]) => names?.includes(name) ?? true)
    .map(([name, text]) => diffLines(`${before.get(name) ?? ''}\n`.trimStart(), `${text}\n`));
  if (imports.length > 0) blocks.unshift(diffLines('', `${imports.join('\n')}\n`));
  return blocks.flatMap((changes, index) => [
    { text: index > 0 ? '\n\n' : '', isNew: false },
    ...changes
      .filter(({ removed }) => !removed)
      .map(({ value, added }) => ({ text: value, isNew: added })),
  ]);
}
