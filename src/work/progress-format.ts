// A student's progress as a file, which their other device and their teacher both read.
import * as z from 'zod/mini';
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

export function writeProgress(progress: Progress): string {
  return JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, ...progress }, null, 2);
}

/** Whether it was meant as one, even if it is damaged. */
export function isProgressText(text: string): boolean {
  return text.includes(`"${FORMAT}"`);
}

/** Checks the whole text before any of it is used, so a damaged file changes nothing. */
export function readProgress(text: string): ReadProgress {
  const refuse = (message: string): ReadProgress => ({ kind: 'refused', message });
  const unreadable = isProgressText(text)
    ? refuse('This progress file is damaged or incomplete. Export it again.')
    : refuse('This is not a progress file. Export one from the course.');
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
