import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Round } from '../../../engine/round.ts';
import { useKeptFocus } from '../board/use-kept-focus.ts';

interface Props {
  round: Round;
  words: readonly string[];
}

/** A button that loads the review, and makes it, only when pressed. */
export function ReviewOffer({ round, words }: Props): JSX.Element {
  const [state, setState] = useState<'offered' | 'working' | 'failed' | JSX.Element>('offered');
  const area = useKeptFocus(typeof state);

  async function review(): Promise<void> {
    if (state === 'working') return;
    setState('working');
    try {
      const { GameReview, reviewInWorker } = await import('./GameReview.tsx');
      setState(<GameReview round={round} review={await reviewInWorker(round, words)} />);
    } catch {
      setState('failed');
    }
  }

  return (
    <div class="card" ref={area}>
      {typeof state !== 'string' ? (
        state
      ) : (
        <div class="row apart">
          {state === 'failed' ? (
            <p role="alert">The review could not be loaded. Try again, or reload the page.</p>
          ) : (
            <p>How good were your guesses?</p>
          )}
          <button class="button" onClick={() => void review()}>
            {state === 'working' ? 'Reviewing…' : 'Review my game'}
          </button>
        </div>
      )}
    </div>
  );
}
