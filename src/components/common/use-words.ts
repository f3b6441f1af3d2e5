import { fetchWords } from '../../site/word-list.ts';
import { useDownload } from './use-download.ts';

const NONE: readonly string[] = [];

/** The course's words, empty until they arrive, and a way to retry if they do not. */
export function useWords(isWanted = true): [words: readonly string[], retry: (() => void) | null] {
  const [words, retry] = useDownload(async () => (isWanted ? fetchWords() : NONE), isWanted);
  return [words ?? NONE, retry];
}
