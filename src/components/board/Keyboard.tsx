import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { takeTypedGuess } from './typed-guess.ts';
import './board.css';

interface Props {
  alphabet: readonly string[];
  /** The letters guessed so far that are in the word, and those that are not. */
  hits: readonly string[];
  misses: readonly string[];
  onGuess: (typed: string) => void;
}

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** One stop for Tab. The arrows move between keys, and typing a letter guesses it. */
export function Keyboard({ alphabet, hits, misses, onGuess }: Props): JSX.Element {
  const [focused, setFocused] = useState(0);

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const step = ARROWS[event.key];
    if (!step || event.altKey || event.metaKey) return takeTypedGuess(event, onGuess);
    event.preventDefault();
    const keys = [...event.currentTarget.querySelectorAll('button')];
    keys.at((focused + step) % keys.length)?.focus();
  }

  return (
    <div class="keys" role="toolbar" aria-label="Letters" onKeyDown={onKeyDown}>
      {alphabet.map((letter, index) => {
        const mark = hits.includes(letter) ? 'hit' : misses.includes(letter) ? 'miss' : '';
        return (
          <button
            class={`key ${mark}`}
            aria-label={mark ? `${letter}, ${mark}` : letter}
            tabIndex={index === focused % alphabet.length ? 0 : -1}
            onFocus={() => setFocused(index)}
            onClick={() => onGuess(letter)}
          >
            {letter}
          </button>
        );
      })}
    </div>
  );
}
