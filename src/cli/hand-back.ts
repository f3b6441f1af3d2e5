// What goes back to the LMS: `--gradebook` and `--feedback`.
import { existsSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { count } from '../dialogue/wording.ts';
import { feedbackZip } from '../marking/feedback/feedback-zip.ts';
import type { FeedbackContext } from '../marking/feedback/letter.ts';
import { fillGradebook, type Decision } from '../marking/gradebook/fill-gradebook.ts';
import { itemsNamed, readGradebook } from '../marking/gradebook/read-gradebook.ts';
import { LARGEST_DATA } from '../marking/limits.ts';
import type { Mark } from '../marking/mark.ts';
import { isZip } from '../marking/paths.ts';
import type { Sheet } from '../marking/sheet.ts';
import { InputError } from '../words/input-error.ts';
import { readFileUpTo } from '../words/read-file.ts';
import { numberOption, quoted, UsageError } from './arguments.ts';
import { printCsv, warn } from './terminal.ts';

interface GradebookOptions {
  readonly item?: string;
  readonly 'as-points'?: boolean;
  readonly 'complete-at'?: string;
}

function decisionIn(options: GradebookOptions): Decision | undefined {
  const { 'as-points': asPoints, 'complete-at': percent } = options;
  if (!percent) return asPoints ? 'points' : undefined;
  if (asPoints) throw new UsageError('Choose --as-points or --complete-at, not both.');
  return { completeAt: numberOption('--complete-at', percent, { min: 0, max: 100 }) };
}

/** Reads the file now, and gives the function that prints it with the points filled in. */
export function openGradebook(path: string, options: GradebookOptions): (sheet: Sheet) => void {
  const { item: itemName } = options;
  const decision = decisionIn(options);
  const gradebook = readGradebook(path, readFileUpTo(path, LARGEST_DATA));
  const [item, another] = itemName ? itemsNamed(gradebook, itemName) : gradebook.items;
  if (!item || another) {
    const problem = item
      ? 'has several columns that could take the points'
      : `has no column ${quoted(itemName ?? '')}`;
    const headings = gradebook.items.map(({ heading }) => `"${heading}"`).join(', ');
    throw new UsageError(`${path} ${problem}. Name one of these with --item: ${headings}.`);
  }
  return (sheet) => {
    const { csv, summary, notes, question } = fillGradebook(gradebook, item, sheet, decision);
    if (question && !decision) {
      throw new InputError(
        `${question} Add --as-points to send the points as they are, or --complete-at PERCENT.`,
      );
    }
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
  const { zip, files, notes } = await feedbackZip(marks, context);
  try {
    writeFileSync(path, zip);
  } catch (error) {
    throw new InputError(
      `${path} could not be written (${(error as NodeJS.ErrnoException).code}).`,
    );
  }
  warn([`Wrote the feedback for ${count(files, 'student')} to ${path}.`, ...notes]);
}
