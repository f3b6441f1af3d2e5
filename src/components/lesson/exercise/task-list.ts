// The tasks are plain HTML, so that they read and show their ticks before the editor arrives.
import { isLessonDone } from '../../../storage/progress.ts';
import { readTicks } from '../../../storage/task-ticks.ts';

/** `was-good` is a tick that the code in the editor has not earned again. */
export type Tick = 'good' | 'was-good' | '';

const SPOKEN = { good: ' (done)', 'was-good': ' (done earlier)', '': '' };

export const tasksOnPage = (): HTMLElement[] => [
  ...document.querySelectorAll<HTMLElement>('.task'),
];

export function savedTicks(slug: string): Tick[] {
  const saved = readTicks(slug);
  return tasksOnPage().map(({ dataset: { checks = '' } }) => {
    if (isLessonDone(slug)) return 'good';
    return saved?.includes(checks) ? 'was-good' : '';
  });
}

export function showTicks(ticks: readonly Tick[]): void {
  for (const [index, task] of tasksOnPage().entries()) {
    const tick = ticks[index] ?? '';
    task.className = `task ${tick}`.trim();
    task.ariaCurrent = index === ticks.indexOf('') ? 'step' : null;
    task.querySelector('[data-state]')?.replaceChildren(SPOKEN[tick]);
  }
}

export function unlockModelAnswer(): void {
  document.body.classList.add('has-checked');
}

export function showSavedProgress(slug: string): void {
  showTicks(savedTicks(slug));
  if (isLessonDone(slug) || readTicks(slug)) unlockModelAnswer();
}
