import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { FoundWord } from './tapped-words.ts';

const SHOWN_AT_FIRST = 100;
const SHOWN_ON_REQUEST = 1000;

interface Props {
  found: readonly FoundWord[];
  onTap: (word: string, isIn: boolean) => void;
}

export function WordChips({ found, onTap }: Props): JSX.Element {
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  return (
    <>
      <p class="muted">Tap a word, such as a heading, to take it out or to put it back.</p>
      <ul class="word-chips row capped" aria-label="Words found">
        {found.slice(0, shown).map(({ word, isIn }) => (
          <li key={word}>
            <button aria-pressed={isIn} onClick={() => onTap(word, !isIn)}>
              {word}
            </button>
          </li>
        ))}
        {found.length > shown && (
          <li>
            <button class="more" onClick={() => setShown(shown + SHOWN_ON_REQUEST)}>
              and {(found.length - shown).toLocaleString('en')} more
            </button>
          </li>
        )}
      </ul>
    </>
  );
}
