import type { JSX } from 'preact';
import { placesOf } from '../../../engine/round.ts';

interface Props {
  word: string;
  guessedLetters: readonly string[];
  blank: string;
  /** After a loss, the letters that were never found are shown too. */
  isGivenAway?: boolean;
}

/** The word as it is read aloud: "blank, p, p, blank, blank". */
export function spokenWord(word: string, guessedLetters: readonly string[]): string {
  return placesOf(word, guessedLetters)
    .map((letter) => letter ?? 'blank')
    .join(', ');
}

export function WordTiles({ word, guessedLetters, blank, isGivenAway }: Props): JSX.Element {
  const letters = [...word];
  return (
    <div
      class="tiles word"
      role="img"
      aria-label={`The word: ${spokenWord(word, isGivenAway ? letters : guessedLetters)}`}
      dir={/[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(word) ? 'rtl' : undefined}
      style={{ '--places': letters.length }}
    >
      {placesOf(word, guessedLetters).map((letter, place) => (
        <span
          class={`tile ${letter ? 'found' : isGivenAway ? 'given-away' : 'blank'}`}
          style={{ '--place': place }}
        >
          {letter ?? (isGivenAway ? letters[place] : blank)}
        </span>
      ))}
    </div>
  );
}
