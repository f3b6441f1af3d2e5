import type { Fault, Report } from '../../../checker/report.ts';
import type { Place, Program } from '../../../python/protocol.ts';
import type { Search } from '../use-fault-search.ts';
import { helpSteps, type HelpStep } from './help-steps.ts';

/** A check's report, and how far the student has gone into it. */
export interface OpenReport {
  readonly program: Program;
  readonly report: Report;
  /** Which of the faults is shown. */
  readonly index: number;
  /** How many steps of help have been asked for. */
  readonly asked: number;
}

export interface ShownReport extends OpenReport {
  /** The fault as the check found it, and with what the search has added. */
  readonly symptom: Fault | undefined;
  readonly fault: Fault | undefined;
  readonly help: readonly HelpStep[];
  readonly nextHelp: HelpStep | undefined;
  /** The line to mark. */
  readonly marked: (Place & { readonly isProved: boolean }) | null;
}

/** A report from a mark sheet comes with the search's findings in it. */
export function isSearched({ mend, basis }: Fault): boolean {
  return mend !== undefined || basis !== undefined;
}

/** Before any help, only Python's own error names a line. */
function symptomOf(fault: Fault): Fault {
  const place = fault.evidence.error?.place ?? null;
  return { ...fault, place, proved: fault.proved && !isSearched(fault) };
}

export function showReport(
  open: OpenReport,
  search: Search | null,
  hasAnswers: boolean,
): ShownReport {
  const checked = open.report.faults[open.index];
  const symptom = checked && symptomOf(checked);
  const found = open.index === 0 ? search?.report?.faults[0] : undefined;
  const fault = found ?? symptom;
  // That no line was found is no news while the search may yet find one.
  const isNews = found && (found.place !== null || search?.kind === 'done');
  const steps = isNews && symptom ? helpSteps(found, symptom, hasAnswers) : [];
  // The place is told unasked. Only what gives the answer away waits.
  const help = steps.slice(0, open.asked + (steps[0] && steps[0] !== 'slip' ? 1 : 0));
  const told = help.length > 0 ? fault : symptom;
  const marked = told?.place ? { ...told.place, isProved: told.proved } : null;
  return { ...open, symptom, fault, help, nextHelp: steps[help.length], marked };
}
