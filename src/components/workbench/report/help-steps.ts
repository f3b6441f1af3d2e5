import type { Fault } from '../../../checker/report.ts';
import type { Place } from '../../../python/protocol.ts';

/** `line` is proved. `suspects` takes its place when the search proved nothing. */
export type HelpStep = 'line' | 'suspects' | 'slip' | 'change';

/** The words on the button that asks for each step. */
export const HELP_OFFERS: Record<HelpStep, string> = {
  line: 'Show the line',
  suspects: 'Show where to look',
  slip: 'Explain the mistake',
  change: 'Show the change',
};

/** What can be told about a fault after the search, from the least that gives away to the most. */
export function helpSteps(fault: Fault, symptom: Fault, hasAnswers: boolean): HelpStep[] {
  const { place, proved, did, mend, linesRun = [] } = fault;
  const isNewPlace = place !== null && !isSamePlace(place, symptom.place);
  if (!proved || !place) return isNewPlace || linesRun.length > 0 ? ['suspects'] : [];
  const steps: HelpStep[] = isNewPlace || did || !symptom.proved ? ['line'] : [];
  if (mend) steps.push('slip');
  if (mend && hasAnswers) steps.push('change');
  return steps;
}

function isSamePlace(one: Place, other: Place | null): boolean {
  return one.file === other?.file && one.line === other.line;
}

/** Each line once, in the order in which they first ran. */
export function distinctLines(places: readonly Place[]): Place[] {
  return [...new Map(places.map((place) => [`${place.line} ${place.file}`, place])).values()];
}
