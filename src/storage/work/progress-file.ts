import { writeProgress, type Progress } from '../../work/progress-format.ts';
import { isLessonDone, markLessonDone } from '../progress.ts';
import type { SavedFile } from './saved-file.ts';

/** The finished lessons, and each file that has been worked on. */
export function progressOf(slugs: readonly string[], files: readonly SavedFile[]): Progress {
  return {
    done: slugs.filter(isLessonDone),
    files: files
      .map(({ name, ownWork, versions }) => ({ name, source: ownWork, versions }))
      .filter(({ source, versions }) => source !== '' || versions.length > 0),
  };
}

/** The text of a progress file. */
export function exportProgress(slugs: readonly string[], files: readonly SavedFile[]): string {
  return writeProgress(progressOf(slugs, files));
}

/** The names of the files whose code here is not the code that the progress would put in its place. */
export function filesReplacedBy({ files }: Progress, open: (name: string) => SavedFile): string[] {
  return files
    .filter(({ name, source }) => source !== '' && !['', source].includes(open(name).ownWork))
    .map(({ name }) => name);
}

/** Adds the progress to what is here, and returns whether every file could be saved. */
export function importProgress(progress: Progress, open: (name: string) => SavedFile): boolean {
  for (const slug of progress.done) markLessonDone(slug);
  let isAllSaved = true;
  for (const { name, source, versions } of progress.files) {
    const file = open(name);
    file.replace(source || file.source, versions);
    isAllSaved &&= file.isSaving;
  }
  return isAllSaved;
}
