import { render } from 'preact';
import type { ExerciseData, ExerciseFile } from './exercise-data.ts';
import { LessonWorkbench } from './LessonWorkbench.tsx';

/** Puts the working exercise in place of the starting file that the page was built with. */
export async function mountExercise(place: HTMLElement, file: ExerciseFile): Promise<void> {
  const data = { ...(JSON.parse(place.dataset.exercise ?? '') as ExerciseData), ...file };
  const solver = data.after === 'strategy' ? await import('../solver/StrategyLab.tsx') : undefined;
  const starter = place.querySelector('pre')?.textContent ?? '';
  const hadFocus = place.contains(document.activeElement);
  place.replaceChildren();
  render(<LessonWorkbench {...data} starter={starter} Lab={solver?.StrategyLab} />, place);
  if (hadFocus) place.querySelector<HTMLElement>('.cm-content')?.focus({ preventScroll: true });
}
