import type { JSX } from 'preact';
import { lessonHref } from '../../../site/links.ts';
import type { ExerciseData } from './exercise-data.ts';

export function LessonDone({ next }: Pick<ExerciseData, 'next'>): JSX.Element {
  return (
    <>
      This lesson is done.{' '}
      {next && (
        <a class="button small primary" href={lessonHref(next.slug)}>
          Next lesson: {next.title}
        </a>
      )}
    </>
  );
}
