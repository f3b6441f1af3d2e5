// A lesson's steps.diff holds the code of each task. A line `@@ NAME` starts a change that belongs to
// the step NAME. In a change, `+` starts a new line, `-` a line that goes, and a space one that stays.
import type { HintLines } from './code-hint.ts';

export const STEPS = 'steps.diff';

/** The lines of each change of one step, with their signs. */
export function changesOf(steps: string, name: string): string[][] {
  const changes = steps
    .split(/^@@ /m)
    .map((change) => change.trimEnd().split('\n'))
    .filter(([heading]) => heading === name)
    .map((lines) => lines.slice(1));
  if (changes.length === 0) throw new Error(`${STEPS} has no step named "${name}".`);
  return changes;
}

/** A step's lines as they are once it is done, with a gap between changes in different places. */
export function stepHint(steps: string, name: string): HintLines[] {
  return changesOf(steps, name).flatMap((lines, index) => [
    { text: index > 0 ? '⋮\n' : '', isNew: false },
    ...lines
      .filter((line) => !line.startsWith('-'))
      .map((line) => ({ text: `${line.slice(1)}\n`, isNew: line.startsWith('+') })),
  ]);
}
