import { hangman } from '../../src/assignments/hangman/hangman.ts';
import { chooseProgram } from '../../src/marking/choose-program.ts';
import { type Fault, type Report } from '../../src/checker/report.ts';

const CHECK_IDS = hangman.checks.map(({ id }) => id);

/** A report that fails each of the checks, for the fault with the title beside it. */
export function reportFailing(titles: Record<string, string>): Report {
  const faults = Object.entries(titles).map(
    ([check, title]) =>
      ({ check, title, expected: 'More.', place: null, evidence: { events: [] } }) as Fault,
  );
  return {
    verdict: faults.length > 0 ? 'fail' : 'pass',
    checks: CHECK_IDS.map((id) => ({ id, label: id, verdict: id in titles ? 'fail' : 'pass' })),
    faults,
    missesAllowed: 6,
    notes: [],
  };
}

export const WEIGHTS = Object.fromEntries(CHECK_IDS.map((id) => [id, 1]));

export const SCHEME = { weights: WEIGHTS, playOnly: false };

export function markFor(student: string, report = reportFailing({})) {
  const files = [{ path: `${student}.py`, name: 'hangman.py', text: 'pass' }];
  return {
    submission: chooseProgram({ student, lms: null, id: null, files }, hangman),
    report,
  };
}
