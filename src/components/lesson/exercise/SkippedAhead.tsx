import type { JSX } from 'preact';
import { lessonHref } from '../../../site/links.ts';
import { isLessonDone } from '../../../storage/progress.ts';
import type { SavedFile } from '../../../storage/work/saved-file.ts';
import type { ExerciseData } from './exercise-data.ts';

interface Props {
  previous: NonNullable<ExerciseData['previous']>;
  file: SavedFile;
}

/** For a student who has not finished the lesson that this one builds on. */
export function SkippedAhead({ previous, file }: Props): JSX.Element | null {
  const { slug, number, solution } = previous;
  if (isLessonDone(slug)) return null;
  const isInUse = file.source === solution;
  return (
    <div class="notice stack">
      <p>
        This builds on <a href={lessonHref(slug)}>lesson {number}</a>, which you have not finished
        here.{' '}
        {solution !== undefined &&
          'If you start from a working copy, yours stays under Earlier versions.'}
      </p>
      {solution !== undefined && (
        <p class="row">
          <button
            class="button small"
            aria-disabled={isInUse}
            onClick={() => file.replace(solution)}
          >
            Start from a working copy
          </button>
          <span class="muted" role="status">
            {isInUse && 'It is in the editor.'}
          </span>
        </p>
      )}
    </div>
  );
}
