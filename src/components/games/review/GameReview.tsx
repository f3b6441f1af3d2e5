import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { reviewFigure } from '../../../charts/solver-figures.ts';
import { count } from '../../../dialogue/wording.ts';
import type { Review } from '../../../engine/review.ts';
import { missedLetters, statusOf, type Round } from '../../../engine/round.ts';
import { Chart } from '../../common/chart/Chart.tsx';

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

function howItWent(round: Round): string {
  const misses = count(missedLetters(round).length, 'miss', 'misses');
  return `${statusOf(round)} with ${misses}`;
}

export function GameReview({ round, review }: { round: Round; review: Review }): JSX.Element {
  const { guesses, solverRound } = review;
  const bestGuesses = guesses.filter((guess) => guess.chance === guess.likeliestChance);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <section class="card stack review">
      <h2 tabIndex={-1} ref={heading}>
        Your game of <span translate={false}>“{round.word}”</span>
      </h2>
      <p>
        You {howItWent(round)}, and chose a likeliest letter on {bestGuesses.length} of{' '}
        {count(guesses.length, 'guess', 'guesses')}. The solver knows the list but not the secret,
        and always takes the likeliest letter. It {howItWent(solverRound)}, guessing{' '}
        <b translate={false}>{solverRound.guessedLetters.join(', ')}</b>.
      </p>
      <p class="muted">
        A word of the list <b>fits</b> when it agrees with every hit and miss so far. A letter’s{' '}
        <b>chance</b> is the share of the fitting words that hold it. The <b>likeliest letter</b>{' '}
        has the best chance.
      </p>
      <Chart figure={reviewFigure(guesses)} height={220} showsTable />
    </section>
  );
}
