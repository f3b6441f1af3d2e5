import type { JSX } from 'preact';
import { lessonHref } from '../../../site/links.ts';
import { isLessonDone } from '../../../storage/progress.ts';
import type { SavedFile } from '../../../storage/work/saved-file.ts';
import type { ExerciseData } from './exercise-data.ts';

interface Props extends Pick<ExerciseData, 'buildsOn' | 'workingCopy'> {
  file: SavedFile;
}

/** For a student who has not finished a lesson that this one builds on. */
export function SkippedAhead({ buildsOn, workingCopy, file }: Props): JSX.Element | null {
  const skipped = buildsOn.find(({ slug }) => !isLessonDone(slug));
  if (!skipped) return null;
  const isInUse = file.source === workingCopy;
  return (
    <div class="notice stack">
      <p>
        This builds on <a href={lessonHref(skipped.slug)}>lesson {skipped.number}</a>, which you
        have not finished here.{' '}
        {workingCopy !== undefined &&
          'If you start from a working copy, yours stays under Earlier versions.'}
      </p>
      {workingCopy !== undefined && (
        <p class="row">
          <button
            class="button small"
            aria-disabled={isInUse}
            onClick={() => file.replace(workingCopy)}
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
