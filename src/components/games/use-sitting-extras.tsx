import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { sittingFigure } from '../../charts/sitting-figure.ts';
import { hintLine } from '../../dialogue/wording.ts';
import { askForHint, hintFor, wasHelped } from '../../engine/review.ts';
import { statusOf, type Round } from '../../engine/round.ts';
import { finishedRounds, updateRound, type Sitting } from '../../engine/sitting.ts';
import { Chart } from '../common/chart/Chart.tsx';
import { RetryNotice } from '../common/RetryNotice.tsx';
import { GameReview, useReviews } from './review/GameReview.tsx';
import type { SavedGame } from './use-saved-game.ts';

interface Extras {
  /** For the board to say, from the request until the next guess. */
  readonly hint: string | null;
  readonly hintButton: JSX.Element;
  readonly reviewButton: JSX.Element;
  /** The review, when it is open, and the score plot. */
  readonly results: JSX.Element;
}

/** What the solver adds to Hangman and Secret Word Reveal alike. */
export function useSittingExtras(
  { game: sitting, save }: SavedGame<Sitting>,
  words: readonly string[],
  scoreOf: (round: Round) => number,
  unit: 'Word' | 'Game' | 'Day',
): Extras {
  const round = sitting?.rounds.at(-1);
  const isPlaying = round !== undefined && statusOf(round) === 'playing';
  const finished = sitting ? finishedRounds(sitting) : [];
  const { reviewOf, retry } = useReviews(finished, words);
  // Holds the round that Review was pressed in, so the next word closes the review.
  const [reviewed, setReviewed] = useState<Round | null>(null);
  const isReviewing = reviewed === round;
  const review = isReviewing && reviewOf(reviewed);
  const hint = useMemo(() => (isPlaying ? hintFor(round, words) : null), [round]);

  function askHint(): void {
    if (sitting && isPlaying) save(updateRound(sitting, askForHint(round)));
  }

  const scores = finished.map((each) => {
    const solverRound = reviewOf(each)?.solverRound;
    return {
      word: each.word,
      score: scoreOf(each),
      solverScore: solverRound && scoreOf(solverRound),
      wasHelped: wasHelped(each),
    };
  });

  return {
    hint: hint && hintLine(hint),
    hintButton: (
      <button class="button small" disabled={!isPlaying} onClick={askHint}>
        Hint
      </button>
    ),
    reviewButton: (
      <button class="button" onClick={() => setReviewed(round ?? null)}>
        {isReviewing && !review && !retry ? 'Reviewing…' : 'Review my game'}
      </button>
    ),
    results: (
      <>
        {retry && <RetryNotice message="The solver could not be loaded." onRetry={retry} />}
        {review && <GameReview round={reviewed} review={review} />}
        {scores.length > 0 && (
          <div class="card scores">
            <Chart figure={sittingFigure(scores, unit)} height={230} />
          </div>
        )}
      </>
    ),
  };
}
