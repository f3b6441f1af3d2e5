import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Review } from '../../../engine/review.ts';
import type { Round } from '../../../engine/round.ts';

interface Reviews {
  /** Undefined until the solver has played that word. */
  readonly reviewOf: (round: Round) => Review | undefined;
  /** Set when the solver could not be loaded. */
  readonly retry: (() => void) | null;
}

function keyOf({ word, missesAllowed, guessedLetters }: Round): string {
  return [word, missesAllowed, ...guessedLetters].join();
}

/** Has a worker review each finished round, once. */
export function useReviews(finished: readonly Round[], words: readonly string[]): Reviews {
  const reviews = useMemo(() => new Map<string, Review>(), [words]);
  const [, setReviewed] = useState<Review[]>();
  const [hasFailed, setHasFailed] = useState(false);
  const [tries, setTries] = useState(0);
  const rounds = finished.filter((round) => !reviews.has(keyOf(round)));
  const keys = rounds.map(keyOf);

  useEffect(() => {
    setHasFailed(false);
    if (rounds.length === 0) return;
    const worker = new Worker(new URL('./review-worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = () => setHasFailed(true);
    worker.onmessage = ({ data }: MessageEvent<Review[]>) => {
      data.forEach((review, index) => reviews.set(keys[index] ?? '', review));
      setReviewed(data);
    };
    // One string is copied to the worker far faster than many short ones.
    worker.postMessage({ rounds, wordFile: words.join('\n') });
    return () => worker.terminate();
  }, [keys.join(' '), tries]);

  return {
    reviewOf: (round) => reviews.get(keyOf(round)),
    retry: hasFailed ? () => setTries(tries + 1) : null,
  };
}
