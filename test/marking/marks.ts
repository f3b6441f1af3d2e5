import { hangman } from '../../src/assignments/hangman/hangman.ts';
import { type Fault, type Report } from '../../src/checker/report.ts';

const CHECK_IDS = hangman.checks.map(({ id }) => id);

/** A report that fails each of the checks, for the fault with the title beside it. */
export function reportFailing(titles: Record<string, string>): Report {
  const faults = Object.entries(titles).map(([check, title]) => ({ check, title }) as Fault);
  return {
    verdict: faults.length > 0 ? 'fail' : 'pass',
    checks: CHECK_IDS.map((id) => ({ id, label: id, verdict: id in titles ? 'fail' : 'pass' })),
    faults,
    missesAllowed: 6,
    notes: [],
  };
}
