import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { countLetter, distinctLetters, isLetter, normalise } from '../../engine/letters.ts';
import { TableHead } from '../common/TableHead.tsx';
import { FRUITS } from './fruits.ts';
import { TextField } from './parts.tsx';

const MOST_LETTERS = 5;

export function CluesIsland(): JSX.Element {
  const [typed, setTyped] = useState('e');
  const letters = distinctLetters(normalise(typed)).filter(isLetter).slice(0, MOST_LETTERS);
  const cluesOf = (word: string): number[] => letters.map((letter) => countLetter(word, letter));
  const isKnown = (word: string): boolean =>
    FRUITS.every((other) => other === word || cluesOf(other).join() !== cluesOf(word).join());

  return (
    <div class="stack">
      <TextField
        label={`The letters guessed, up to ${MOST_LETTERS}`}
        value={typed}
        onInput={setTyped}
      />
      <table class="turns">
        <TableHead headings={['Word', ...letters, 'Identified?']} />
        <tbody>
          {FRUITS.map((word) => (
            <tr class={isKnown(word) ? 'marked' : undefined}>
              <th scope="row" translate={false}>
                {word}
              </th>
              {cluesOf(word).map((clue) => (
                <td>{clue}</td>
              ))}
              <td>{isKnown(word) ? 'Yes' : 'No'}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="notice" role="status">
        These counts identify {FRUITS.filter(isKnown).length} of the {FRUITS.length} words.
      </p>
    </div>
  );
}
