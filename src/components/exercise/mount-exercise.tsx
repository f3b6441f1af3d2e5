import { render } from 'preact';
import type { ExerciseData } from './exercise-data.ts';
import { LessonBench } from './LessonBench.tsx';

/** Puts the working exercise in place of the starting file that the page was built with. */
export function mountExercise(place: HTMLElement): void {
  const data = JSON.parse(place.dataset.exercise ?? '') as ExerciseData;
  const starter = place.querySelector('pre')?.textContent ?? '';
  const hadFocus = place.contains(document.activeElement);
  place.replaceChildren();
  render(<LessonBench {...data} starter={starter} />, place);
  if (hadFocus) place.querySelector<HTMLElement>('.cm-content')?.focus({ preventScroll: true });
}
