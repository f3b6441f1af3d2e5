import type { Report } from '../../../checker/report.ts';

export function countPassed({ checks }: Report): string {
  const passed = checks.filter(({ verdict }) => verdict === 'pass').length;
  return `${passed} of ${checks.length} ${checks.length === 1 ? 'check' : 'checks'} passed`;
}

export function reportHeadline({ verdict }: Report): string {
  if (verdict === 'pass') return 'Every check passed.';
  return verdict === 'fail'
    ? 'Not there yet.'
    : 'No fault found, but not everything could be checked.';
}

/** The verdict and the first fault, to be read aloud. */
export function describeReport(report: Report): string {
  if (report.verdict === 'pass') return reportHeadline(report);
  return `${reportHeadline(report)} ${countPassed(report)}. ${report.faults[0]?.title ?? ''}`;
}
