import { render } from 'preact';
import type { ExerciseFile } from '../exercise/exercise-data.ts';
import { Puzzle } from './Puzzle.tsx';

export function mountPuzzle(fold: HTMLElement, file: ExerciseFile): void {
  delete fold.dataset.asleep;
  render(<Puzzle {...file} />, fold.querySelector('.stack') ?? fold);
}
