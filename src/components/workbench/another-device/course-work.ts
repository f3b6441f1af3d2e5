import lessons from 'virtual:lesson-parts';
import { ASSIGNMENTS } from '../../../assignments/assignments.ts';
import { downloadFile } from '../../../site/download.ts';
import { myGameFile } from '../../../storage/work/file-names.ts';
import { exportProgress } from '../../../storage/work/progress-file.ts';
import { SavedFile } from '../../../storage/work/saved-file.ts';

export const SLUGS = lessons.map(({ slug }) => slug);

const SAVED_NAMES = [
  ...new Set(lessons.map(({ file }) => file)),
  ...ASSIGNMENTS.map(({ id }) => myGameFile(id)),
];

/** A file that is open on this page is used as it is, since it may hold work that could not be saved. */
export function savedFileNamed(name: string, onPage: readonly SavedFile[]): SavedFile {
  return onPage.find((file) => file.name === name) ?? new SavedFile(name);
}

export function everySavedFile(onPage: readonly SavedFile[]): SavedFile[] {
  return SAVED_NAMES.map((name) => savedFileNamed(name, onPage));
}

export function downloadProgress(onPage: readonly SavedFile[]): void {
  const text = exportProgress(SLUGS, everySavedFile(onPage));
  downloadFile('hangman-progress.json', text, 'application/json');
}
