import type { Assignment } from '../checker/assignment.ts';
import type { CheckContext, Report } from '../checker/report.ts';
import { withLinesRun } from './lines-run.ts';
import type { Program } from '../python/protocol.ts';

export interface SearchContext extends CheckContext {
  /** Told how much of the budget has gone, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

/** The report again, with all that can be found out about where its first fault is. */
export async function locateFault(
  _assignment: Assignment,
  program: Program,
  report: Report,
  context: SearchContext,
): Promise<Report> {
  const [fault, ...others] = report.faults;
  if (!fault || fault.proved) return report;
  return { ...report, faults: [await withLinesRun(fault, program, context), ...others] };
}
