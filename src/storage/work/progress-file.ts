import * as z from 'zod/mini';
import { isLessonDone, markLessonDone } from '../progress.ts';
import type { SavedFile } from './saved-file.ts';
import { VERSION } from './versions.ts';

const FORMAT = 'hangman-notebook-progress';
const FORMAT_VERSION = 1;

const HEADER = z.object({ format: z.literal(FORMAT), version: z.int() });
export const NAME = z.string().check(z.regex(/^[\w-]{1,80}$/));
const PROGRESS = z.object({
  done: z.array(NAME),
  files: z.array(z.object({ name: NAME, source: z.string(), versions: z.array(VERSION) })),
});

export type Progress = z.infer<typeof PROGRESS>;

export type ReadProgress =
  | { readonly kind: 'progress'; readonly progress: Progress }
  | { readonly kind: 'refused'; readonly message: string };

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
  const progress = progressOf(slugs, files);
  return JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, ...progress }, null, 2);
}

/** Checks the whole text before any of it is used, so a damaged file changes nothing. */
export function readProgress(text: string): ReadProgress {
  const refuse = (message: string): ReadProgress => ({ kind: 'refused', message });
  const unreadable = text.includes(FORMAT)
    ? refuse('This progress file is damaged or incomplete. Export it again.')
    : refuse('This is not a progress file. Choose one that this page exported.');
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return unreadable;
  }
  const header = HEADER.safeParse(json);
  if (!header.success) return unreadable;
  if (header.data.version > FORMAT_VERSION) {
    return refuse('This progress file comes from a newer version of the course.');
  }
  const progress = PROGRESS.safeParse(json);
  if (progress.success) return { kind: 'progress', progress: progress.data };
  const place = progress.error.issues[0]?.path.join('.');
  return refuse(`This progress file is damaged: ${place} is missing or changed. Export it again.`);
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
