// Apart from the page's own script, so that the lists of files to load cost a lesson nothing.
import type { ExerciseFile } from './exercise/exercise-data.ts';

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

/** Brings to life the exercise, or the puzzle or example that was clicked. */
export async function wake(place: HTMLElement, click?: MouseEvent): Promise<void> {
  if (!click) {
    const [part, file] = await Promise.all([
      import('./exercise/mount-exercise.tsx'),
      exerciseFile(),
    ]);
    await part.mountExercise(place, file);
  } else if (place.matches('details')) {
    const [part, file] = await Promise.all([import('./puzzle/mount-puzzle.tsx'), exerciseFile()]);
    part.mountPuzzle(place, file);
  } else if (asksToWake(place, click.target as Element)) {
    (await import('./example/mount-example.tsx')).mountExample(place, click);
  }
}
