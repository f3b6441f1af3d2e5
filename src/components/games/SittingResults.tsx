import type { JSX } from 'preact';
import { sittingFigure } from '../../charts/sitting-figure.ts';
import { statusOf, type Round } from '../../engine/round.ts';
import { finishedRounds, type Sitting } from '../../engine/sitting.ts';
import { Chart } from '../common/chart/Chart.tsx';
import { ReviewOffer } from './review/ReviewOffer.tsx';

interface Props {
  sitting: Sitting | null;
  words: readonly string[];
  scoreOf: (round: Round) => number;
  unit: 'Word' | 'Game';
}

/** The score chart, and a review of the word that has ended. */
export function SittingResults({ sitting, words, scoreOf, unit }: Props): JSX.Element | null {
  const finished = sitting ? finishedRounds(sitting) : [];
  const latest = sitting?.rounds.at(-1);
  if (!latest || finished.length === 0) return null;
  return (
    <>
      <div class="card">
        <Chart figure={sittingFigure(finished, scoreOf, unit)} height={200} />
      </div>
      {statusOf(latest) !== 'playing' && (
        <ReviewOffer key={JSON.stringify(latest)} round={latest} words={words} />
      )}
    </>
  );
}
