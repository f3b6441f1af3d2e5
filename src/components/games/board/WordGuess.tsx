import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PLAIN_TYPING } from '../../common/plain-typing.ts';

interface Props {
  onGuess: (typed: string) => void;
  /** Null when there are no letters to go back to. */
  onCancel: (() => void) | null;
}

export function WordGuess({ onGuess, onCancel }: Props): JSX.Element {
  const [typed, setTyped] = useState('');

  function submit(event: Event): void {
    event.preventDefault();
    onGuess(typed);
    setTyped('');
  }

  return (
    <form class="afterwards" onSubmit={submit}>
      <label class="field">
        <span>The word</span>
        <input
          {...PLAIN_TYPING}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onKeyDown={(event) => event.key === 'Escape' && onCancel?.()}
        />
      </label>
      <div class="row">
        <button class="button primary">Guess</button>
        {onCancel && (
          <button class="button" type="button" onClick={onCancel}>
            Back to letters
          </button>
        )}
      </div>
    </form>
  );
}
