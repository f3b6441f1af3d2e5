import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { distinctLetters } from '../../engine/letters.ts';
import { displayWord, placesOf } from '../../engine/round.ts';
import { Choices } from '../common/Choices.tsx';
import { FRUITS } from './fruits.ts';
import { repr } from '../../python/repr.ts';

const LETTER_IN_NO_FRUIT = 'z';

export function DisplayIsland({ blank }: { blank: string }): JSX.Element {
  const [word, setWord] = useState<string>('banana');
  const [guessed, setGuessed] = useState(['a']);
  const [placesDone, setPlacesDone] = useState(0);
  const shown = displayWord(word.slice(0, placesDone), guessed, blank);
  const letter = word[placesDone - 1];
  const isFinished = placesDone === word.length;

  function pick(fruit: string): void {
    setWord(fruit);
    setGuessed([]);
    setPlacesDone(0);
  }

  function toggle(toggled: string): void {
    const others = guessed.filter((other) => other !== toggled);
    setGuessed(others.length < guessed.length ? others : [...guessed, toggled]);
  }

  return (
    <div class="stack">
      <div class="columns">
        <Choices isVerbatim legend="The word" options={FRUITS} value={word} onChange={pick} />
        <fieldset>
          <legend>The letters guessed</legend>
          <div class="row choices" translate={false}>
            {[...distinctLetters(word).sort(), LETTER_IN_NO_FRUIT].map((option) => (
              <label class="button">
                <input
                  type="checkbox"
                  checked={guessed.includes(option)}
                  onChange={() => toggle(option)}
                />
                {option}
              </label>
            ))}
          </div>
        </fieldset>
      </div>
      <div class="walk" aria-hidden="true" translate={false}>
        <code>word</code>
        <div>
          {[...word].map((place, index) => (
            <span class={index === placesDone - 1 ? 'tile here' : 'tile'}>{place}</span>
          ))}
        </div>
        <code>shown</code>
        <div>
          {placesOf(word.slice(0, placesDone), guessed).map((place) => (
            <span class={place ? 'tile found' : 'tile blank'}>{place ?? blank}</span>
          ))}
        </div>
      </div>
      <p class="notice two-lines" role="status">
        {letter ? (
          <>
            <code>{`${repr(letter)} in ${repr(guessed)}`}</code> is{' '}
            <code>{repr(guessed.includes(letter))}</code>, so
          </>
        ) : (
          'Before the loop,'
        )}{' '}
        <code>shown</code> is <code>{repr(shown)}</code>. {isFinished && 'That is what comes back.'}
      </p>
      <div class="row">
        <button
          class="button primary"
          onClick={() => setPlacesDone(isFinished ? 0 : placesDone + 1)}
        >
          {isFinished ? 'Start again' : 'Next place'}
        </button>
      </div>
    </div>
  );
}
