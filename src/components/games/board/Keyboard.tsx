import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import './board.css';

interface Props {
  alphabet: readonly string[];
  /** The letters guessed so far that are in the word, and those that are not. */
  hits: readonly string[];
  misses: readonly string[];
  onGuess: (typed: string) => void;
}

/** The key to move to, counting from the end when it is negative. */
function placeAfter(pressed: string, place: number): number | undefined {
  const [back, on] = [place - 1, place + 1];
  return { ArrowLeft: back, ArrowUp: back, ArrowRight: on, ArrowDown: on, Home: 0, End: -1 }[
    pressed
  ];
}

/** One stop for Tab. The arrows move between keys. */
export function Keyboard({ alphabet, hits, misses, onGuess }: Props): JSX.Element {
  const [focused, setFocused] = useState(0);

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const place = placeAfter(event.key, focused);
    if (place === undefined || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    const keys = [...event.currentTarget.querySelectorAll('button')];
    keys.at(place % keys.length)?.focus();
  }

  return (
    <div class="keys" role="toolbar" aria-label="Letters" tabIndex={-1} onKeyDown={onKeyDown}>
      {alphabet.map((letter, index) => {
        const mark = hits.includes(letter) ? 'hit' : misses.includes(letter) ? 'miss' : '';
        return (
          <button
            class={`key ${mark}`}
            translate={false}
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
