// What the teacher has entered, kept so that a reload loses nothing.
import { createStore, get, set } from 'idb-keyval';
import * as z from 'zod/mini';
import { storageKey } from '../../../site/links.ts';
import { readStored, writeStored } from '../../../storage/storage.ts';

const KEY = 'v1:word-list';

const DRAFT = z.object({
  typed: z.string(),
  /** When set, the list is this file, and what was typed waits behind it. */
  file: z.nullable(z.object({ name: z.string(), id: z.number() })),
  column: z.optional(z.union([z.string(), z.number()])),
  /** The words that were tapped, each with whether it is now in the list. */
  taps: z.array(z.tuple([z.string(), z.boolean()])),
  theme: z.string(),
  game: z.string(),
});

export type Draft = z.infer<typeof DRAFT>;

export const EMPTY_DRAFT: Draft = { typed: '', file: null, taps: [], theme: '', game: 'hangman' };

export function readDraft(): Draft {
  try {
    return DRAFT.parse(JSON.parse(readStored(KEY) ?? ''));
  } catch {
    return EMPTY_DRAFT;
  }
}

export function saveDraft(draft: Draft): void {
  writeStored(KEY, JSON.stringify(draft));
}

// A file can be larger than localStorage, so the last one goes into a database.
const files = (): ReturnType<typeof createStore> => createStore(storageKey(KEY), 'files');

export async function saveFile(id: number, bytes: Uint8Array): Promise<void> {
  await set('last', { id, bytes }, files());
}

export async function savedFile(id: number): Promise<Uint8Array | undefined> {
  const last = await get<{ id: number; bytes: Uint8Array }>('last', files());
  return last?.id === id ? last.bytes : undefined;
}
