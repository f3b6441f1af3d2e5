import { useEffect, useMemo, useState } from 'preact/hooks';
import { MAX_WORD_LIST_BYTES, refuse, type WordListResult } from '../../../words/word-list.ts';
import { savedFile, saveFile, type Draft } from './draft.ts';
import type { ListToRead } from './read-list-worker.ts';

interface Reading {
  /** Until a new one is ready this is the last one, so the page does not flicker. */
  readonly result: WordListResult | null;
  readonly isReading: boolean;
}

const TYPING_PAUSE_MS = 300;
const UNREADABLE =
  'That file could not be opened. Choose it again: a text or CSV file, not a folder.';
const NOT_LOADED = 'The list reader could not be loaded. Check your connection and try again.';

let chosen: { id: number; bytes: Promise<Uint8Array | undefined> } | undefined;

/** Starts to read and to keep a file, and gives the name that a draft knows it by. */
export function takeFile(file: File): Draft['file'] {
  const id = Date.now();
  // One byte past the limit is enough to have it refused.
  const read = file.slice(0, MAX_WORD_LIST_BYTES + 1).arrayBuffer();
  const bytes = read.then(async (buffer) => {
    await saveFile(id, new Uint8Array(buffer)).catch(() => undefined);
    return new Uint8Array(buffer);
  });
  chosen = { id, bytes: bytes.catch(() => undefined) };
  return { name: file.name, id };
}

/** In a worker, because a dictionary takes seconds to read. */
async function readAside(
  { typed, file, column }: Draft,
  signal: AbortSignal,
): Promise<WordListResult> {
  const input = file ? await (chosen?.id === file.id ? chosen.bytes : savedFile(file.id)) : typed;
  if (input === undefined) return refuse(UNREADABLE);
  signal.throwIfAborted();
  const worker = new Worker(new URL('./read-list-worker.ts', import.meta.url), { type: 'module' });
  signal.addEventListener('abort', () => worker.terminate());
  return new Promise<WordListResult>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<WordListResult>) => resolve(data);
    worker.onerror = () => resolve(refuse(NOT_LOADED));
    worker.postMessage({ input, column } satisfies ListToRead);
  }).finally(() => worker.terminate());
}

export function useWordList(draft: Draft): Reading {
  const source = useMemo(() => draft, [draft.typed, draft.file, draft.column]);
  const [last, setLast] = useState<{ source: Draft; result: WordListResult } | null>(null);
  const isBlank = !source.file && source.typed.trim() === '';

  useEffect(() => {
    if (isBlank) return setLast(null);
    const reading = new AbortController();
    const read = async (): Promise<void> => {
      const result = await readAside(source, reading.signal).catch(() => refuse(UNREADABLE));
      if (!reading.signal.aborted) setLast({ source, result });
    };
    const isTyping = !source.file && source.typed !== last?.source.typed;
    const pause = setTimeout(() => void read(), isTyping ? TYPING_PAUSE_MS : 0);
    return () => {
      clearTimeout(pause);
      reading.abort();
    };
  }, [source]);

  const result = isBlank ? null : (last?.result ?? null);
  return { result, isReading: !isBlank && last?.source !== source };
}
