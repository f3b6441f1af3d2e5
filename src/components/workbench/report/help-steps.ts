import type { Fault } from '../../../checker/report.ts';
import type { Place } from '../../../python/protocol.ts';

/** `line` is proved. `unwritten` or `suspects` takes its place when no line is. */
export type HelpStep = 'line' | 'unwritten' | 'suspects' | 'slip' | 'change';

/** The words on the button that asks for a step. The place is told unasked. */
export const HELP_OFFERS: Partial<Record<HelpStep, string>> = {
  slip: 'Explain the mistake',
  change: 'Show the change',
};

/** What can be told about a fault after the search, from the least that gives away to the most. */
export function helpSteps(fault: Fault, symptom: Fault, hasAnswers: boolean): HelpStep[] {
  const { place, proved, did, mend, basis, within } = fault;
  if (basis === 'unwritten') return ['unwritten'];
  const isNewPlace = place !== null && !isSamePlace(place, symptom.place);
  if (!proved || !place) return isNewPlace || did || within ? ['suspects'] : [];
  const steps: HelpStep[] = isNewPlace || did || !symptom.proved ? ['line'] : [];
  if (mend) steps.push('slip');
  if (mend && hasAnswers) steps.push('change');
  return steps;
}

function isSamePlace(one: Place, other: Place | null): boolean {
  return one.file === other?.file && one.line === other.line;
}
