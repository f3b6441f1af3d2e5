import type { JSX } from 'preact';
import { countLetter } from '../../../engine/letters.ts';
import { correctLetters, missedLetters } from '../../../engine/round.ts';
import { wrongWords, type Turn } from '../../../engine/turn.ts';

export function LettersFound({ turn }: { turn: Turn }): JSX.Element {
  const found = correctLetters(turn);
  return (
    <ul class="clues" aria-label="Letters found, and how often each occurs">
      {found.length === 0 && <li class="muted">No letters found yet</li>}
      {found.map((letter) => (
        <li class="clue">
          <b>{letter}</b> ×{countLetter(turn.word, letter)}
        </li>
      ))}
    </ul>
  );
}

/** It grows as the turn goes on, so it belongs under the keys. */
export function RuledOut({ turn }: { turn: Turn }): JSX.Element {
  const [letters, words] = [missedLetters(turn).join(' '), wrongWords(turn).join(', ')];
  return (
    <p class="muted ruled-out">
      {letters && `Not in the word: ${letters}. `}
      {words && `Wrong words: ${words}.`}
    </p>
  );
}
