import { carryFunctions } from '../../../assignments/carry-functions.ts';
import { isLessonDone } from '../../../storage/progress.ts';
import { SavedFile } from '../../../storage/work/saved-file.ts';
import type { Carried } from './exercise-data.ts';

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
