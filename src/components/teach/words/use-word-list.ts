import { useEffect, useState } from 'preact/hooks';
import {
  MAX_WORD_LIST_BYTES,
  refuse,
  TOO_LARGE,
  type WordListResult,
} from '../../../words/word-list.ts';
import type { ListToRead } from './read-list.worker.ts';

export interface ListSource {
  readonly list: File | string;
  readonly column?: ListToRead['column'];
}

interface Reading {
  /** Until a new one is ready this is the last one, so the page does not flicker. */
  readonly result: WordListResult | null;
  readonly isReading: boolean;
}

const TYPING_PAUSE_MS = 300;
const UNREADABLE = 'That could not be opened as a file. Choose a text or CSV file, not a folder.';
const NOT_LOADED = 'The list reader could not be loaded. Check your connection and try again.';

/** In a worker, because a dictionary takes seconds to read. */
async function readAside(
  { list, column }: ListSource,
  signal: AbortSignal,
): Promise<WordListResult> {
  if (typeof list !== 'string' && list.size > MAX_WORD_LIST_BYTES) return refuse(TOO_LARGE);
  const input = typeof list === 'string' ? list : new Uint8Array(await list.arrayBuffer());
  signal.throwIfAborted();
  const worker = new Worker(new URL('./read-list.worker.ts', import.meta.url), { type: 'module' });
  signal.addEventListener('abort', () => worker.terminate());
  return new Promise<WordListResult>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<WordListResult>) => resolve(data);
    worker.onerror = () => resolve(refuse(NOT_LOADED));
    worker.postMessage({ input, column } satisfies ListToRead);
  }).finally(() => worker.terminate());
}

export function useWordList(source: ListSource): Reading {
  const [last, setLast] = useState<{ source: ListSource; result: WordListResult } | null>(null);
  const isBlank = typeof source.list === 'string' && source.list.trim() === '';

  useEffect(() => {
    if (isBlank) return setLast(null);
    const reading = new AbortController();
    const read = async (): Promise<void> => {
      const result = await readAside(source, reading.signal).catch(() => refuse(UNREADABLE));
      if (!reading.signal.aborted) setLast({ source, result });
    };
    const pause = setTimeout(() => void read(), TYPING_PAUSE_MS);
    return () => {
      clearTimeout(pause);
      reading.abort();
    };
  }, [source]);

  return { result: last?.result ?? null, isReading: !isBlank && last?.source !== source };
}
