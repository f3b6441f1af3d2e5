import { useEffect, useState } from 'preact/hooks';
import { fetchWords } from '../../site/word-list.ts';

/** The course's words, empty until they arrive, and a way to retry if they do not. */
export function useWords(isWanted = true): [words: readonly string[], retry: (() => void) | null] {
  const [words, setWords] = useState<readonly string[]>([]);
  const [hasFailed, setHasFailed] = useState(false);

  function load(): void {
    setHasFailed(false);
    if (isWanted) fetchWords().then(setWords, () => setHasFailed(true));
  }
  useEffect(load, [isWanted]);

  return [words, hasFailed ? load : null];
}
