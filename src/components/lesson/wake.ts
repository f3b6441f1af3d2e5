// All that uses Python loads late: the workbench when it or a task is in sight, the rest on a touch.
import type { ExerciseFile } from './exercise/exercise-data.ts';
import { TASKS } from './exercise/task-list.ts';
import { GO_TO_TASK, showPane } from './panes.ts';

const NOT_LOADED =
  '<p id="not-loaded" class="notice bad" role="alert">The editor could not be downloaded. <a href="">Reload the page</a> to try again.</p>';

/** An island that fails to load must not keep the editor away. */
const ISLAND_WAIT_MS = 3000;

let download: Promise<ExerciseFile> | undefined;

function exerciseFile(): Promise<ExerciseFile> {
  download ??= fetch(location.pathname.replace(/\/?(index\.html)?$/, '/exercise.json')).then(
    (response) => response.json() as Promise<ExerciseFile>,
  );
  return download;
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

async function mountExercise(place: HTMLElement): Promise<void> {
  // On a slow connection, the editor would take the line from the lesson's island.
  if (document.querySelector('astro-island[ssr]')) {
    await new Promise((resolve) => {
      addEventListener('astro:hydrate', resolve, { capture: true });
      setTimeout(resolve, ISLAND_WAIT_MS);
    });
  }
  // Python is the slowest to come, so it sets out beside the editor, which reports any failure.
  import('../../site/page-python.ts')
    .then(({ pagePython }) => pagePython().start())
    .catch(() => {});
  const [part, file] = await Promise.all([
    import('./exercise/LessonWorkbench.tsx'),
    exerciseFile(),
  ]);
  part.mountExercise(place, file);
}

function wakeExercise(place: HTMLElement): void {
  let waking: Promise<void> | undefined;
  const awake = (): Promise<void> => (waking ??= wake(place, mountExercise(place)));
  const observer = new IntersectionObserver((entries) => {
    if (entries.some((entry) => entry.isIntersecting)) void awake();
  });
  observer.observe(place);
  // A task on the first screen of a phone is no sign that the reader has got that far.
  addEventListener('scroll', () => TASKS.forEach((task) => observer.observe(task)), { once: true });

  if (location.hash === '#exercise') showPane('code');
  for (const button of document.querySelectorAll<HTMLElement>('[data-shows]')) {
    button.onclick = async () => {
      showPane(button.dataset.shows ?? '');
      await awake();
      button.closest('.task')?.dispatchEvent(new Event(GO_TO_TASK, { bubbles: true }));
    };
  }
}

export function wakeWhenWanted(): void {
  addEventListener('click', (click) => {
    const place = (click.target as Element).closest<HTMLElement>('[data-asleep]');
    if (place) void wake(place, mountClicked(place, click));
  });

  const workbench = document.querySelector<HTMLElement>('.workbench-place');
  if (workbench) wakeExercise(workbench);
}
