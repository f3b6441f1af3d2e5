import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { reviewFigure } from '../../../charts/solver-figures.ts';
import { count } from '../../../dialogue/wording.ts';
import type { Review } from '../../../engine/review.ts';
import { missedLetters, statusOf, type Round } from '../../../engine/round.ts';
import { Chart } from '../../common/chart/Chart.tsx';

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
        Your game of “{round.word}”
      </h2>
      <p>
        You {howItWent(round)}, and chose a likeliest letter on {bestGuesses.length} of{' '}
        {count(guesses.length, 'guess', 'guesses')}. The solver knows the list but not the secret,
        and always takes the likeliest letter. It {howItWent(solverRound)}, guessing{' '}
        <b>{solverRound.guessedLetters.join(', ')}</b>.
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
