import { lessonAssignment } from '../../src/assignments/lesson-checks.ts';
import { hangman } from '../../src/assignments/hangman/hangman.ts';
import { checkProgram } from '../../src/checker/check-program.ts';
import type { CheckContext, Report } from '../../src/checker/report.ts';
import { checksOf } from '../../src/course/exercises.ts';
import { programOf } from '../../src/python/program.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';
import { FOLDERS, folderOf } from '../lesson-files.ts';
import { python } from '../python/shared-python.ts';

export { lessonFile } from '../lesson-files.ts';

export const context: CheckContext = {
  run: python.run,
  settings: DEFAULT_SETTINGS,
  files: { 'lowerwords.txt': 'pencil\neraser\nnotebook\nruler\nglue\n' },
};

export const programFrom = (source: string) => programOf('hangman.py', source);

export function checkHangman(source: string, within = context) {
  return checkProgram(hangman, programFrom(source), within);
}

const lessonChecks = new Map();

/** Worked out once for each lesson and its settings. */
export function checksOfLesson(slug: string, within = context) {
  const key = JSON.stringify([slug, within.settings]);
  if (!lessonChecks.has(key)) lessonChecks.set(key, checksOf(folderOf(slug), FOLDERS, within));
  return lessonChecks.get(key);
}

export async function checkLesson(slug: string, source: string, within = context) {
  const assignment = lessonAssignment(await checksOfLesson(slug, within));
  return checkProgram(assignment, programFrom(source), within);
}

export type Edit = [from: string | RegExp, to: string];

/** Throws when an edit changes nothing, so that no test checks the model answer by accident. */
export function edited(source: string, ...edits: Edit[]) {
  return edits.reduce((text, [from, to]) => {
    const result = text.replace(from, to);
    if (result === text) throw new Error(`The program has no ${String(from)}`);
    return result;
  }, source);
}

export function mistakesIn(report: Report) {
  return report.faults.map(({ mistake }) => mistake);
}

export function checksThat(verdict: string, report: Report) {
  return report.checks.filter((check) => check.verdict === verdict).map(({ id }) => id);
}
