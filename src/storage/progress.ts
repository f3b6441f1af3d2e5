import { readStored, writeStored } from './storage.ts';

/** Fired on the window. */
export const LESSON_DONE = 'lesson-done';

// One key a lesson, so that two tabs can never overwrite each other's ticks.
const doneKey = (slug: string): string => `v1:done:${slug}`;

// Where storage is denied, a lesson is still done for as long as its page is open.
const doneOnThisPage = new Set<string>();

export function isLessonDone(slug: string): boolean {
  return doneOnThisPage.has(slug) || readStored(doneKey(slug)) !== null;
}

export function markLessonDone(slug: string): void {
  doneOnThisPage.add(slug);
  writeStored(doneKey(slug), 'true');
  dispatchEvent(new Event(LESSON_DONE));
}
