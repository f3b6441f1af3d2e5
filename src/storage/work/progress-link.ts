import * as z from 'zod/mini';
import {
  fitsInFragment,
  packFragment,
  unpackFragment,
  type Refusal,
} from '../../words/packed-fragment.ts';
import { NAME, type Progress, type ReadProgress } from '../../work/progress-format.ts';

/** Mail and chat programs seldom carry a longer link whole. */
const FORMAT = { key: 'work', version: 1, longest: 8000 };

const CARRIED = z.object({ done: z.array(NAME), files: z.record(NAME, z.string()) });

const REFUSALS: Record<Refusal, string> = {
  'cut-off': 'The end of this link is missing. Copy the whole link, or use a progress file.',
  damaged: 'This link is damaged. Make a new one on your other device, or use a progress file.',
  'too-long': 'This link is too long to open. Use a progress file.',
  newer: 'This link was made by a newer version of the course. Reload the page.',
};

/** What follows the `#` in a link to the ticks and current code. Null when they are too long. */
export function writeProgressFragment({ done, files }: Progress): string | null {
  const current = files.filter(({ source }) => source !== '');
  const sources = Object.fromEntries(current.map(({ name, source }) => [name, source]));
  const text = JSON.stringify({ done, files: sources });
  return fitsInFragment(FORMAT, text) ? packFragment(FORMAT, text) : null;
}

/** Checks the whole link before any of it is used. Never throws. */
export function readProgressFragment(fragment: string): ReadProgress {
  const unpacked = unpackFragment(FORMAT, fragment);
  if (typeof unpacked === 'string') return { kind: 'refused', message: REFUSALS[unpacked] };
  try {
    const carried = CARRIED.parse(JSON.parse(unpacked.text));
    const files = Object.entries(carried.files).map(([name, source]) => ({
      name,
      source,
      versions: [],
    }));
    return { kind: 'progress', progress: { done: carried.done, files } };
  } catch {
    return { kind: 'refused', message: REFUSALS.damaged };
  }
}
