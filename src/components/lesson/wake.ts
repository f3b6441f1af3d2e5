// All that uses Python loads late: the exercise when the reader nears it, the rest on a touch.
import type { ExerciseFile } from './exercise/exercise-data.ts';

const NOT_LOADED =
  '<p id="not-loaded" class="notice bad" role="alert">The editor could not be downloaded. <a href="">Reload the page</a> to try again.</p>';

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

function wake(place: HTMLElement, mounting: Promise<unknown>): void {
  place.ariaBusy = 'true';
  mounting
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
  const [part, file] = await Promise.all([
    import('./exercise/LessonWorkbench.tsx'),
    exerciseFile(),
  ]);
  part.mountExercise(place, file);
}

export function wakeWhenWanted(): void {
  addEventListener('click', (click) => {
    const place = (click.target as Element).closest<HTMLElement>('[data-asleep]');
    if (place) wake(place, mountClicked(place, click));
  });

  const exercise = document.querySelector<HTMLElement>('[data-exercise]');
  if (!exercise) return;
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      wake(exercise, mountExercise(exercise));
    },
    { rootMargin: '600px' },
  );
  observer.observe(exercise);
}
