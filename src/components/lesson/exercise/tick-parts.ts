import { isNamed } from '../../../checker/assignment.ts';
import type { Report } from '../../../checker/report.ts';

const SPOKEN = { good: ' (done)', 'was-good': ' (done before your last edit)', '': '' };

export function hasPassed({ parts }: Pick<Report, 'parts'>, names: readonly string[]): boolean {
  const verdicts = Object.entries(parts).filter(([part]) => isNamed(part, names));
  return verdicts.length > 0 && verdicts.every(([, verdict]) => verdict === 'pass');
}

/** Ticks the task's list, which is plain HTML so that it reads before the editor arrives. */
export function tickParts(report: Report, isStale: boolean): void {
  for (const item of document.querySelectorAll<HTMLElement>('[data-checks]')) {
    const isDone = hasPassed(report, item.dataset.checks?.split(' ') ?? []);
    const state = !isDone ? '' : isStale ? 'was-good' : 'good';
    item.className = state;
    item.querySelector('[data-state]')?.replaceChildren(SPOKEN[state]);
  }
}
