import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { fetchWords } from '../../site/word-list.ts';
import { NO_WORD_LIST, RetryNotice } from '../common/RetryNotice.tsx';

/** The course's words, empty until they arrive, and a notice to show if they do not. */
export function useWords(): [words: readonly string[], trouble: JSX.Element | false] {
  const [words, setWords] = useState<readonly string[]>([]);
  const [hasFailed, setHasFailed] = useState(false);

  function load(): void {
    setHasFailed(false);
    fetchWords().then(setWords, () => setHasFailed(true));
  }
  useEffect(load, []);

  return [words, hasFailed && <RetryNotice message={NO_WORD_LIST} onRetry={load} />];
}
