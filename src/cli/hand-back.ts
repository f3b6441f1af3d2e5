// What goes back to the LMS: `--gradebook` and `--feedback`.
import { existsSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { feedbackZip } from '../marking/feedback/feedback-zip.ts';
import type { FeedbackContext } from '../marking/feedback/letter.ts';
import { fillGradebook } from '../marking/gradebook/fill-gradebook.ts';
import { itemsNamed, readGradebook } from '../marking/gradebook/read-gradebook.ts';
import { LARGEST_DATA } from '../marking/limits.ts';
import type { Mark } from '../marking/mark.ts';
import { isZip } from '../marking/paths.ts';
import type { Weights } from '../marking/points.ts';
import { InputError } from '../words/input-error.ts';
import { readFileUpTo } from '../words/read-file.ts';
import { quoted, UsageError } from './arguments.ts';
import { printCsv, warn } from './terminal.ts';

/** Reads the file now, and gives the function that prints it with the points filled in. */
export function openGradebook(
  path: string,
  itemName?: string,
): (marks: readonly Mark[], weights: Weights) => void {
  const gradebook = readGradebook(path, readFileUpTo(path, LARGEST_DATA));
  const [item, another] = itemName ? itemsNamed(gradebook, itemName) : gradebook.items;
  if (!item || another) {
    const problem = item
      ? 'has several columns that could take the points'
      : `has no column ${quoted(itemName ?? '')}`;
    const headings = gradebook.items.map(({ heading }) => `"${heading}"`).join(', ');
    throw new UsageError(`${path} ${problem}. Name one of these with --item: ${headings}.`);
  }
  return (marks, weights) => {
    const { csv, summary, notes } = fillGradebook(gradebook, item, marks, weights);
    printCsv(csv);
    warn([summary, ...notes]);
  };
}

export function checkFeedbackPath(path: string, inputs: readonly string[]): void {
  if (!isZip(path))
    throw new UsageError(`--feedback takes a name that ends in .zip, not ${quoted(path)}.`);
  if (inputs.some((input) => resolve(input) === resolve(path))) {
    throw new UsageError(
      `--feedback would replace ${path}, which holds the submissions. Choose another name.`,
    );
  }
  if (!existsSync(dirname(path))) throw new InputError(`${path}: There is no such folder.`);
}

export async function writeFeedback(
  path: string,
  marks: readonly Mark[],
  context: FeedbackContext,
): Promise<void> {
  const { zip, notes } = await feedbackZip(marks, context);
  try {
    writeFileSync(path, zip);
  } catch (error) {
    throw new InputError(
      `${path} could not be written (${(error as NodeJS.ErrnoException).code}).`,
    );
  }
  warn([`Wrote the feedback to ${path}.`, ...notes]);
}
