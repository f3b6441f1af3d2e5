// For those who show a mend. It loads none of the search.
import type { Change, Mend } from '../checker/report.ts';
import { linesOf } from '../python/program.ts';
import type { Program } from '../python/protocol.ts';

/** The whole file, with the change made. */
export function textAfter(program: Program, { file, line, removed, added }: Change): string {
  return linesOf(program, file)
    .toSpliced(line - 1, removed.length, ...added)
    .join('\n');
}

/** What is left to do after the first change, so that a check that still fails is no surprise. */
export function describeRest({ later = [], checks }: Mend): string | undefined {
  if (later.length === 1) return 'One more change is needed after this one.';
  if (later.length > 1) return 'Two more changes are needed after this one.';
  const isDone = checks.every(({ verdict }) => verdict !== 'fail');
  return isDone ? undefined : 'After this change, there is still more to do.';
}
