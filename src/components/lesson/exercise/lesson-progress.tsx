import type { JSX } from 'preact';
import { carryFunctions } from '../../../assignments/carry-functions.ts';
import { lessonHref } from '../../../site/links.ts';
import { isLessonDone } from '../../../storage/progress.ts';
import { SavedFile } from '../../../storage/work/saved-file.ts';
import type { Carried, ExerciseData } from './exercise-data.ts';

/** `source` with the student's own functions from earlier files, as they were when they passed. */
export function withCarriedWork(source: string, carried: readonly Carried[]): string {
  return carried
    .filter(({ slug }) => isLessonDone(slug))
    .reduce((text, { file, names }) => {
      const earlier = new SavedFile(file);
      const passed = earlier.versions.find(({ reason }) => reason === 'passed');
      return carryFunctions(text, (passed ?? earlier).source, names);
    }, source);
}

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

export function LessonDone({ next }: Pick<ExerciseData, 'next'>): JSX.Element {
  return (
    <>
      This lesson is done.{' '}
      {next && (
        <a class="button primary" href={lessonHref(next.slug)}>
          Next lesson: {next.title}
        </a>
      )}
    </>
  );
}
