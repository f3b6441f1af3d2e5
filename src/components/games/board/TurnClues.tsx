import type { JSX } from 'preact';
import { missedLetters } from '../../../engine/round.ts';
import { wrongWords, type Turn } from '../../../engine/turn.ts';

export function Clues({ counts }: { counts: [letter: string, times: number][] }): JSX.Element {
  return (
    <ul class="clues" aria-label="Letters found, and how often each occurs">
      {counts.length === 0 && <li class="muted">No letters found yet</li>}
      {counts.map(([letter, times]) => (
        <li class="clue">
          <b>{letter}</b> ×{times}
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
