import lessons from 'virtual:lesson-parts';
import { ASSIGNMENTS } from '../../../assignments/assignments.ts';
import { myGameFile } from '../../../storage/work/file-names.ts';

export const SLUGS = lessons.map(({ slug }) => slug);

/** The names of every saved file in this course. */
export const SAVED_NAMES = [
  ...new Set(lessons.map(({ file }) => file)),
  ...ASSIGNMENTS.map(({ id }) => myGameFile(id)),
];
