// All that uses Python loads late: the workbench when it or a task is in sight, the rest on a touch.
import type { ExerciseFile } from './exercise/exercise-data.ts';
import { tasksOnPage } from './exercise/task-list.ts';
import { GO_TO_TASK, showPane } from './panes.ts';

const NOT_LOADED =
  '<p id="not-loaded" class="notice bad" role="alert">The editor could not be downloaded. <a href="">Reload the page</a> to try again.</p>';

/** An island that fails to load must not keep the editor away. */
const ISLAND_WAIT_MS = 3000;

async function exerciseFile(): Promise<ExerciseFile> {
  const response = await fetch(location.pathname.replace(/\/?(index\.html)?$/, '/exercise.json'));
  return response.json() as Promise<ExerciseFile>;
}

function asksToWake(example: HTMLElement, target: Element): boolean {
  if (example.closest('.prediction:not(:has([open]))')) return false;
  // Selecting the code, to copy it, is not asking to edit it.
  const isOnCode = target.closest('.code') !== null && getSelection()?.type !== 'Range';
  return isOnCode || target.closest('button') !== null;
}

function wake(place: HTMLElement, mounting: Promise<void>): Promise<void> {
  place.ariaBusy = 'true';
  return mounting
    .catch(() => {
      // A browser remembers a failed import, so only a reload can try again.
      document.querySelector('#not-loaded')?.remove();
      place.insertAdjacentHTML('beforebegin', NOT_LOADED);
    })
    .finally(() => (place.ariaBusy = null));
}

async function mountClicked(place: HTMLElement, click: MouseEvent): Promise<void> {
  if (place.matches('details')) {
    const [part, file] = await Promise.all([import('./puzzle/Puzzle.tsx'), exerciseFile()]);
    part.mountPuzzle(place, file);
  } else if (asksToWake(place, click.target as Element)) {
    (await import('./example/LiveExample.tsx')).mountExample(place, click);
  }
}

/** On a slow connection, the editor would take the line from the lesson's island. */
function afterIsland(): Promise<unknown> | undefined {
  if (!document.querySelector('astro-island[ssr]')) return undefined;
  return new Promise((resolve) => {
    addEventListener('astro:hydrate', resolve, { capture: true, once: true });
    setTimeout(resolve, ISLAND_WAIT_MS);
  });
}

let editor: Promise<typeof import('./exercise/LessonWorkbench.tsx')> | undefined;

async function loadEditor(): NonNullable<typeof editor> {
  await afterIsland();
  // Python is the slowest to come, so it sets out first. The editor reports any failure.
  const { pagePython } = await import('../../site/page-python.ts');
  pagePython()
    .start()
    .catch(() => {});
  return import('./exercise/LessonWorkbench.tsx');
}

async function mountExercise(place: HTMLElement): Promise<void> {
  const [part, file] = await Promise.all([(editor ??= loadEditor()), exerciseFile()]);
  part.mountExercise(place, file);
}

export function wakeExercise(): void {
  const place = document.querySelector<HTMLElement>('.workbench-place');
  if (!place) return;
  const tasks = tasksOnPage();
  let waking: Promise<void> | undefined;
  const awake = (): Promise<void> => (waking ??= wake(place, mountExercise(place)));
  const observer = new IntersectionObserver((entries) => {
    if (entries.some((entry) => entry.isIntersecting)) void awake();
  });
  observer.observe(place);
  // A task on the first screen of a phone is no sign that the reader has got that far.
  addEventListener('scroll', () => tasks.forEach((task) => observer.observe(task)), { once: true });

  if (location.hash === '#exercise') showPane('code');
  for (const button of document.querySelectorAll<HTMLElement>('[data-shows]')) {
    button.onclick = async () => {
      showPane(button.dataset.shows ?? '');
      await awake();
      button.closest('.task')?.dispatchEvent(new Event(GO_TO_TASK, { bubbles: true }));
    };
  }
}

export function wakeOnClick(): void {
  addEventListener('click', (click) => {
    const place = (click.target as Element).closest<HTMLElement>('[data-asleep]');
    if (place) void wake(place, mountClicked(place, click));
  });
}
