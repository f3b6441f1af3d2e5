import type { JSX } from 'preact';
import { placesOf } from '../../../engine/round.ts';

type Places = readonly (string | null)[];

function spoken(places: Places): string {
  return places.map((letter) => letter ?? 'blank').join(', ');
}

/** The word as it is read aloud: "blank, p, p, blank, blank". */
export function spokenWord(word: string, guessedLetters: readonly string[]): string {
  return spoken(placesOf(word, guessedLetters));
}

interface TilesProps {
  places: Places;
  blank: string;
  /** The word, to fill the places that were never found. */
  givenAway?: string;
  isRightToLeft?: boolean;
}

export function Tiles({ places, blank, givenAway, isRightToLeft }: TilesProps): JSX.Element {
  const shown = givenAway ? [...givenAway] : places;
  return (
    <div
      class="tiles word"
      role="img"
      aria-label={`The word: ${spoken(shown)}`}
      dir={isRightToLeft ? 'rtl' : undefined}
      style={{ '--places': places.length }}
    >
      {places.map((letter, place) => (
        <span
          class={`tile ${letter ? 'found' : givenAway ? 'given-away' : 'blank'}`}
          style={{ '--place': place }}
          translate={false}
        >
          {shown[place] ?? blank}
        </span>
      ))}
    </div>
  );
}

interface Props {
  word: string;
  guessedLetters: readonly string[];
  blank: string;
  /** After a loss, the letters that were never found are shown too. */
  isGivenAway?: boolean;
}

export function WordTiles({ word, guessedLetters, blank, isGivenAway }: Props): JSX.Element {
  return (
    <Tiles
      places={placesOf(word, guessedLetters)}
      blank={blank}
      givenAway={isGivenAway ? word : undefined}
      isRightToLeft={/[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(word)}
    />
  );
}
