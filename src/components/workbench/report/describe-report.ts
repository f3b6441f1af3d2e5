import type { Report, Unread } from '../../../checker/report.ts';
import { count } from '../../../dialogue/wording.ts';

export function countPassed({ checks }: Report): string {
  const passed = checks.filter(({ verdict }) => verdict === 'pass').length;
  return `${passed} of ${count(checks.length, 'check')} passed`;
}

export function reportHeadline({ verdict, checks }: Report): string {
  if (verdict === 'pass') return 'Every check passed.';
  if (verdict === 'fail') return 'Not finished yet.';
  // A program that only started has not been played, so finding no fault in it means nothing.
  const wasPlayed = checks.some((check) => check.verdict === 'pass' && check !== checks[0]);
  return wasPlayed
    ? 'No fault found, but not everything could be checked.'
    : 'This program could not be checked.';
}

export function describeUnread({ quotes: [one, other] }: Unread): string {
  return `Your program answers ${one.occasion} with \`${one.text}\` and ${other.occasion} with \`${other.text}\`. The checker cannot tell what these mean, so make sure that they are the right way round.`;
}

/** The verdict and the first fault, to be read aloud. */
export function describeReport(report: Report): string {
  if (report.verdict === 'pass') return reportHeadline(report);
  return `${reportHeadline(report)} ${countPassed(report)}. ${report.faults[0]?.title ?? ''}`;
}
