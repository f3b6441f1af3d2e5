import { readStored, writeStored } from './storage.ts';

/** Fired on the window, with the lesson's slug as its detail. */
export const LESSON_DONE = 'lesson-done';

// One key a lesson, so that two tabs can never overwrite each other's ticks.
const doneKey = (slug: string): string => `v1:done:${slug}`;

export function isLessonDone(slug: string): boolean {
  return readStored(doneKey(slug)) !== null;
}

export function markLessonDone(slug: string): void {
  writeStored(doneKey(slug), 'true');
  dispatchEvent(new CustomEvent(LESSON_DONE, { detail: slug }));
}
