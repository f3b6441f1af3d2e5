import type { JSX } from 'preact';
import { reviewFigure } from '../../../charts/solver-figures.ts';
import { count } from '../../../dialogue/wording.ts';
import type { Review } from '../../../engine/review.ts';
import { missedLetters, statusOf, type Round } from '../../../engine/round.ts';
import { Chart } from '../../common/chart/Chart.tsx';

export async function reviewInWorker(round: Round, words: readonly string[]): Promise<Review> {
  const worker = new Worker(new URL('./review-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Review>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Review>) => resolve(data);
    worker.onerror = () => reject(new Error('The review worker failed.'));
    // One string is copied to the worker far faster than many short ones.
    worker.postMessage({ round, wordFile: words.join('\n') });
  }).finally(() => worker.terminate());
}

function howItWent(round: Round): string {
  const misses = count(missedLetters(round).length, 'miss', 'misses');
  return `${statusOf(round)} with ${misses}`;
}

export function GameReview({ round, review }: { round: Round; review: Review }): JSX.Element {
  const { guesses, solverRound } = review;
  const bestGuesses = guesses.filter((guess) => guess.chance === guess.likeliestChance);
  return (
    <section class="stack review">
      <h2 tabIndex={-1}>Your game of “{round.word}”</h2>
      <p>
        You {howItWent(round)}, and chose a likeliest letter on {bestGuesses.length} of{' '}
        {count(guesses.length, 'guess', 'guesses')}. The solver knows the list but not the secret,
        and always takes the likeliest letter. It {howItWent(solverRound)}, guessing{' '}
        <b>{solverRound.guessedLetters.join(', ')}</b>.
      </p>
      <Chart figure={reviewFigure(guesses)} height={220} showsTable />
    </section>
  );
}
